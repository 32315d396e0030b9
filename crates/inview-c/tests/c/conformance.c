// C's side of the scene that every language must agree on, at each instruction set that is here.
#include "scene_file.h"

static InviewObjectId ids[CAPACITY];

static void check_shot(InviewView *view, InviewCamera *camera, const Shot *shot) {
  size_t count;
  OK(inview_camera_from_matrices(camera, INVIEW_ENGINE_GLTF, shot->view, shot->projection,
                                 INVIEW_CLIP_SPACE_OPENGL));
  OK(inview_view_cull(view, scene, camera));
  OK(inview_view_visible(view, NULL, 0, &count));
  CHECK(count == shot->visible_count);
  for (size_t i = 0; i < count; i++) {
    InviewBool is_visible;
    OK(inview_view_is_visible(view, ids[shot->visible[i]], &is_visible));
    CHECK(is_visible);
  }
}

int main(int argc, char **argv) {
  CHECK(argc == 2);
  read_scene_file(argv[1]);
  OK(inview_scene_add_all(scene, objects, object_count, ids, CAPACITY));

  const char *const names[] = {"scalar", "sse4.2", "avx2", "avx512", "neon"};
  InviewCamera *camera = square_camera();
  for (InviewSimdLevel level = 0; level <= INVIEW_SIMD_LEVEL_NEON; level++) {
    InviewView *view;
    OK(inview_view_new(size[0], size[1], &view));
    if (inview_view_set_simd(view, level) == INVIEW_OK) {
      for (size_t i = 0; i < shot_count; i++) check_shot(view, camera, &shots[i]);
      printf("%s: %zu cameras agree\n", names[level], shot_count);
    } else {
      CHECK(level != INVIEW_SIMD_LEVEL_SCALAR);
      printf("%s\n", inview_last_error());
    }
    inview_view_free(view);
  }
  inview_camera_free(camera);
  inview_scene_free(scene);
  return EXIT_SUCCESS;
}
