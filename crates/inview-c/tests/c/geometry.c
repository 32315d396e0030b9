// Cameras, frustums, footprints and polygons give the right answers through C.
#include "check.h"

static const double QUARTER_TURN = 1.5707963267948966;

static void unitys_matrices_go_out_and_come_back(InviewCamera *camera) {
  double view[16], projection[16], gpu[16], converted[16], number;
  InviewClipSpace clip;
  InviewCameraInfo info;
  InviewEngineInfo engine;
  OK(inview_engine_info(INVIEW_ENGINE_UNITY, &engine, sizeof engine));
  CHECK(engine.handedness == INVIEW_HANDEDNESS_LEFT && engine.winding == INVIEW_WINDING_CLOCKWISE);
  CHECK(engine.screen_origin == INVIEW_SCREEN_ORIGIN_BOTTOM_LEFT);
  OK(inview_engine_gpu_clip_space(INVIEW_ENGINE_UNITY, INVIEW_GRAPHICS_API_DIRECT3D, 1, &clip));
  CHECK(clip == (INVIEW_CLIP_SPACE_DIRECT3D ^ INVIEW_CLIP_SPACE_REVERSED ^ INVIEW_CLIP_SPACE_FLIPPED_Y));

  OK(inview_camera_engine_perspective(camera, INVIEW_ENGINE_UNITY, 60, 16.0 / 9.0, 0.3, 1000));
  OK(inview_camera_posed(camera, NUMBERS(1, 2, 3), NUMBERS(0, 0, 0, 1)));
  OK(inview_camera_view_matrix(camera, view));
  OK(inview_camera_projection_matrix(camera, engine.clip_space, projection));
  OK(inview_camera_projection_matrix(camera, clip, gpu));
  OK(inview_clip_space_convert(engine.clip_space, projection, clip, converted));
  CHECK(all_near(converted, gpu, 16));
  NEAR(NUMBERS((-10 * gpu[10] + gpu[14]) / 10, 2 * gpu[5] / 10), 0.02971, -0.34641);

  OK(inview_camera_from_matrices(camera, INVIEW_ENGINE_UNITY, view, gpu, clip));
  OK(inview_conversion_camera(INVIEW_ENGINE_UNITY, INVIEW_ENGINE_UNREAL, camera));
  OK(inview_camera_copy(camera, camera));
  OK(inview_camera_info(camera, &info, sizeof info));
  CHECK(info.engine == INVIEW_ENGINE_UNREAL && info.is_perspective && !info.is_mirrored);
  NEAR(info.eye, 300, 100, 200);
  NEAR(info.forward, 1, 0, 0);

  OK(inview_fov_radians(INVIEW_FOV_AXIS_HORIZONTAL, QUARTER_TURN, INVIEW_FOV_AXIS_VERTICAL, 16.0 / 9.0, &number));
  NEAR(NUMBERS(number * 90 / QUARTER_TURN), 58.7155);
  OK(inview_fov_from_focal_length(18, 36, &number));
  NEAR(&number, QUARTER_TURN);
}

static void the_screen_respects_offset_and_scale(InviewCamera *camera) {
  InviewViewport viewport = square_viewport();
  InviewScreenPoint point;
  double numbers[6];
  viewport.width = viewport.height = 800;
  viewport.x = 250;
  viewport.display_scale = 2;
  OK(inview_camera_screen_ray(camera, INVIEW_RAY_START_NEAR_PLANE, &viewport, NUMBERS(325, 200), numbers));
  NEAR(numbers, 0, 0, -0.1, 0, 0, -1);
  OK(inview_camera_world_to_screen(camera, &viewport, NUMBERS(0, 2, -4), &point, sizeof point));
  CHECK(point.is_ahead && point.in_view);
  NEAR(point.position, 325, 100);
  OK(inview_camera_screen_to_world(camera, &viewport, point.position, point.depth, numbers));
  NEAR(numbers, 0, 2, -4);
  OK(inview_camera_world_to_screen(camera, &viewport, NUMBERS(0, 0, 4), &point, sizeof point));
  CHECK(!point.is_ahead);
  OK(inview_camera_off_axis(camera, 0, 2, -1, 1, 1, 100));
  OK(inview_camera_ndc_ray(camera, NUMBERS(0, 0), numbers));
  NEAR(numbers + 3, 0.70711, 0, -0.70711);
}

static void a_frustum_tests_batches(InviewCamera *camera) {
  InviewFrustum *frustum;
  InviewBool answers[2];
  double numbers[24];
  uint32_t present;
  OK(inview_frustum_new(&frustum));
  OK(inview_frustum_from_camera(frustum, camera));
  OK(inview_frustum_corners(frustum, numbers, &present));
  CHECK(present == 0xff);
  NEAR(numbers + 12, -100, -100, -100);

  const InviewArray spaced = {NUMBERS(0, 0, -5, 99, 0, 0, 5, 99), 2, 32, INVIEW_SCALAR_F64};
  const InviewArray *boxes = FLOATS(2, -50, -1, -6, 50, 1, -4, -1, -1, -6, 1, 1, -4);
  CHECK(!inview_frustum_contains_points(frustum, &spaced, answers, 2) && answers[0] && !answers[1]);
  OK(inview_frustum_may_touch_spheres(frustum, FLOATS(2, 0, 0, 5, 1, 0, 0, 5, 9), answers, 2));
  CHECK(!answers[0] && answers[1]);
  CHECK(!inview_frustum_may_touch_boxes(frustum, boxes, answers, 2) && answers[0] && answers[1]);
  CHECK(!inview_frustum_contains_boxes(frustum, boxes, answers, 2) && !answers[0] && answers[1]);
  CHECK(!inview_frustum_touches_boxes(frustum, boxes, answers, 2) && answers[0] && answers[1]);

  OK(inview_camera_with_far(camera, INFINITY));
  OK(inview_frustum_from_camera(frustum, camera));
  OK(inview_frustum_planes(frustum, numbers, &present));
  CHECK(present == 0x1f);
  NEAR(numbers + 4 * INVIEW_SIDE_NEAR, 0, 0, -1, -0.1);
  inview_frustum_free(frustum);
}

static void a_footprint_is_cut_by_its_map(InviewCamera *camera) {
  InviewGround ground;
  InviewFootprint *footprint;
  InviewEdgeSource edges[6];
  InviewBool found;
  double numbers[18];
  int32_t cells[8];
  size_t count;
  OK(inview_camera_placed(camera, MOVED(0, 10, 0)));
  OK(inview_ground_init(&ground, sizeof ground));
  OK(inview_footprint_new(camera, &ground, &footprint));
  CHECK(!inview_footprint_outline(footprint, numbers, 9, &count) && count == 4);
  NEAR(numbers, -10, -10, 10, -10, 100, -100, -100, -100);
  OK(inview_footprint_corner(footprint, INVIEW_SIDE_RIGHT, INVIEW_SIDE_BOTTOM, numbers, &found));
  CHECK(found);
  NEAR(numbers, 10, 0, -10);

  ground.has_map = 1;
  memcpy(ground.map, NUMBERS(-20, -50, 20, 50), sizeof ground.map);
  OK(inview_footprint_update(footprint, camera, &ground));
  OK(inview_footprint_area(footprint, numbers));
  NEAR(numbers, 1500);
  CHECK(!inview_footprint_bounds(footprint, numbers, &found) && found);
  NEAR(numbers, -20, -50, 20, -10);
  CHECK(!inview_footprint_edges(footprint, edges, 6, &count) && count == 6);
  CHECK(edges[0] == INVIEW_SIDE_BOTTOM && edges[2] == INVIEW_EDGE_SOURCE_MAP);
  OK(inview_footprint_cells(footprint, NUMBERS(0, 0), NUMBERS(30, 30), cells, 4, &count));
  CHECK(count == 4 && !memcmp(cells, (int32_t[]){-1, -2, 0, -2, -1, -1, 0, -1}, sizeof cells));
  OK(inview_footprint_cell_rows(footprint, NUMBERS(0, 0), NUMBERS(30, 30), cells, 2, &count));
  CHECK(count == 2 && !memcmp(cells, (int32_t[]){-2, -1, 1, -1, -1, 1}, 6 * sizeof *cells));

  InviewBool answers[2];
  OK(inview_footprint_contains_points(footprint, FLOATS(2, 0, 99, -20, 0, -20, 0), 3, answers, 2));
  CHECK(answers[0] && !answers[1]);
  OK(inview_footprint_touches_discs(footprint, DOUBLES(2, 0, 0, 0, 0), 2, DOUBLES(2, 9, 11), answers, 2));
  CHECK(!answers[0] && answers[1]);

  InviewTracker *tracker;
  uint32_t items[2];
  OK(inview_tracker_new(2, &tracker));
  OK(inview_tracker_update(tracker, footprint, FLOATS(2, 0, -9, 0, -11), 2));
  CHECK(!inview_tracker_entered(tracker, items, 2, &count) && count == 1 && items[0] == 1);
  OK(inview_tracker_update(tracker, footprint, FLOATS(2, 0, -9, 0, -9), 2));
  CHECK(!inview_tracker_inside(tracker, answers, 2, &count) && !answers[0] && answers[1]);
  OK(inview_tracker_update_discs(tracker, footprint, FLOATS(2, 0, -9, 0, 0), 2, FLOATS(2, 3, 3)));
  CHECK(!inview_tracker_left(tracker, items, 2, &count) && count == 1 && items[0] == 1);
  inview_tracker_free(tracker);
  inview_footprint_free(footprint);
}

static void polygons_have_holes_and_boundaries(void) {
  const InviewArray *points = DOUBLES(8, 0, 0, 10, 0, 10, 10, 0, 10, 4, 4, 6, 4, 6, 6, 4, 6);
  const uint32_t sizes[] = {4, 4};
  InviewPolygon *polygons[2];
  InviewLocation found[3];
  OK(inview_polygon_new(points, sizes, (InviewBool[]){0, 1}, 2, INVIEW_FILL_RULE_NON_ZERO, &polygons[0]));
  OK(inview_polygon_from_rings(points, sizes, 2, INVIEW_FILL_RULE_EVEN_ODD, &polygons[1]));
  OK(inview_polygon_prepare(polygons[1]));

  // An island fills the first polygon's hole, which does not cut it.
  InviewPolygon *island, *both;
  OK(inview_polygon_new(DOUBLES(3, 4, 4.5, 6, 4.5, 5, 6), NULL, NULL, 0, INVIEW_FILL_RULE_NON_ZERO, &island));
  OK(inview_polygon_union((const InviewPolygon *[]){island, polygons[0]}, 2, &both));
  CHECK(!inview_polygon_locate(both, NUMBERS(5, 5), found) && *found == INVIEW_LOCATION_INSIDE);
  inview_polygon_free(both);
  FAILS(inview_polygon_union((const InviewPolygon *[]){island, NULL}, 2, &both), NULL_POINTER, "item 1");
  inview_polygon_free(island);

  for (int i = 0; i < 2; i++) {
    OK(inview_polygon_locate_all(polygons[i], FLOATS(3, 5, 5, 2, 2, 4, 5), found, 3));
    CHECK(found[0] == INVIEW_LOCATION_OUTSIDE && found[1] == INVIEW_LOCATION_INSIDE);
    CHECK(found[2] == INVIEW_LOCATION_BOUNDARY);
    CHECK(!inview_polygon_locate(polygons[i], NUMBERS(1, 1), found) && *found == INVIEW_LOCATION_INSIDE);
    inview_polygon_free(polygons[i]);
  }

  InviewPlanarPolygon *panel;
  InviewPlanarHit hit;
  OK(inview_planar_polygon_new(FLOATS(3, 3, 0, 0, 3, 4, 0, 3, 0, 4), NULL, NULL, 0, INVIEW_FILL_RULE_EVEN_ODD, &panel));
  OK(inview_planar_polygon_hit(panel, NUMBERS(0, 1, 1, 1, 0, 0), &hit, sizeof hit));
  CHECK(hit.location == INVIEW_LOCATION_INSIDE && hit.distance == 3);
  OK(inview_planar_polygon_locate(panel, NUMBERS(3.5, 1, 1), 0.25, found));
  CHECK(*found == INVIEW_LOCATION_OUTSIDE);
  inview_planar_polygon_free(panel);
}

static void each_shader_is_in_its_language(void) {
  const char *const marks[] = {"fn inview_", "vec3 inview_", "float3 inview_"};
  for (InviewShaderLanguage language = 0; language < 3; language++) {
    size_t count;
    OK(inview_shader_source(language, NULL, 0, &count));
    char *source = malloc(count);
    OK(inview_shader_source(language, source, count, &count));
    CHECK(strlen(source) + 1 == count && strstr(source, marks[language]));
    free(source);
  }
}

int main(void) {
  void (*const tests[])(InviewCamera *) = {
      unitys_matrices_go_out_and_come_back,
      the_screen_respects_offset_and_scale,
      a_frustum_tests_batches,
      a_footprint_is_cut_by_its_map,
  };
  for (size_t i = 0; i < sizeof tests / sizeof *tests; i++) {
    InviewCamera *camera = square_camera();
    tests[i](camera);
    inview_camera_free(camera);
  }
  polygons_have_holes_and_boundaries();
  each_shader_is_in_its_language();
  return EXIT_SUCCESS;
}
