import { Culler } from 'inview/three';
import * as THREE from 'three';
import { HIDDEN, KEPT, SHOWN, grey, placed, same, shader, withRenderer } from '../props.js';
import { differing } from '../screen.js';
import { instanced } from './instances.js';

function throws(action, pattern) {
  let message = 'nothing was thrown';
  try {
    action();
  } catch (error) {
    message = error.message;
  }
  same(pattern.test(message), true, message);
}

export default {
  *'a culler can be switched off, tuned and disposed'(stage) {
    stage.set({ enabled: false });
    yield KEPT;
    stage.set({ enabled: true, effort: 'normal', resolution: 0.5 });
    yield HIDDEN;
    const { culler } = stage;
    if (culler)
      same(
        [culler.info.objects, culler.info.visible, culler.frame.occlusionImage().width],
        [3, 2, 48],
      );
    culler?.dispose();
    yield KEPT;
  },

  *'a culler lists what it kept'(stage) {
    const lists = (...expected) => {
      const names = stage.culler
        ?.visible()
        .map(({ object, instance }) => `${object.geometry.type} ${instance}`);
      if (names) same(names.sort(), expected);
    };
    lists();
    stage.ground.visible = false;
    stage.cast('probe', instanced());
    stage.wall.frustumCulled = false;
    yield { drawn: 2 };
    lists('BoxGeometry 0', 'BoxGeometry 3', 'PlaneGeometry undefined');
    stage.probe.material.depthTest = false;
    yield { drawn: 4 };
    lists('BoxGeometry undefined', 'PlaneGeometry undefined');
  },

  *'a viewpoint culls in place of the camera'(stage) {
    const viewpoint = stage.camera.clone();

    viewpoint.position.x = 5;
    stage.set({ viewpoint });
    yield KEPT;
    viewpoint.position.x = 0;
    yield HIDDEN;
  },

  *'a culler says why'({ culler, scene, camera, wall, probe, ground }) {
    const says = (object, words) => culler && same(culler.why(object), words);
    wall.name = 'Gate';
    says(probe, 'visible: the last render call was not culled');
    yield HIDDEN;
    says(probe, 'hidden by Gate');
    says(wall, 'visible');
    says(
      new THREE.Mesh(),
      'not shown: it is not in the scene, or it or an ancestor is not visible',
    );
    scene.remove(ground);
    culler?.pick(scene, camera, { x: 0, y: 0 });
    says(probe, 'hidden by Gate');
    probe.material = shader(0xff0000);
    yield KEPT;
    says(probe, 'visible: its material may draw outside its geometry or through walls');
  },

  *'a culler says why it kept an object that does not show'({ culler, wall, probe }) {
    const says = (words) => culler && same(culler.why(probe), `kept: it is behind Gate (${words})`);
    wall.name = 'Gate';
    wall.material = grey({ alphaTest: 0.5 });
    yield KEPT;
    says('see-through: alphaTest');
    wall.material = grey({ userData: { inview: { solid: false } } });
    yield KEPT;
    says('see-through: solid: false');
    wall.material = grey({ userData: { inview: { solid: true, padding: 0.1 } } });
    yield KEPT;
    says('its material has padding');
    wall.material = grey();
    wall.renderOrder = 1;
    yield KEPT;
    says('its render order is above 0');
    wall.renderOrder = 0;
    wall.geometry = wall.geometry.clone();
    wall.geometry.boundingSphere = new THREE.Sphere(new THREE.Vector3(), 1);
    yield KEPT;
    says('its boundingSphere is stale');
    wall.geometry = new THREE.PlaneGeometry(4, 4);
    wall.geometry.morphAttributes.position = [wall.geometry.attributes.position];
    wall.updateMorphTargets();
    yield KEPT;
    says('skinned or morphed');
  },

  *'a culler gives a shared name once'({ culler, scene, wall, probe }) {
    wall.name = 'Panel';
    wall.position.x = -2;
    scene.add(placed(wall.clone(), 2, 0, -5));
    yield HIDDEN;
    if (culler) same(culler.why(probe), 'hidden by Panel');
  },

  *"a culler says when only an object's box shows"({ culler, probe }) {
    probe.geometry = new THREE.SphereGeometry(3.5);
    yield KEPT;
    if (culler) same(culler.why(probe), 'kept: its box shows');
  },

  'with antialiasing, what shows through a slit between pixel centres is drawn': withRenderer(
    { antialias: true },
    function* ({ scene, wall, render, screen, probe }) {
      // At the wall a pixel is 0.09 wide, so the slit is half of one.
      const halfSlit = 0.0225;
      wall.position.x = -2 - halfSlit;
      scene.add(placed(wall.clone(), 2 + halfSlit, 0, -5));
      yield { drawn: 1 };
      const withProbe = screen.picture(render);
      probe.visible = false;
      same(differing(withProbe, screen.picture(render)) > 0, true, 'the probe shows');
    },
  ),

  *"an error in the app's callback leaves the scene whole"({ scene, wall, render }) {
    scene.onBeforeRender = () => {
      throw new Error('the app failed');
    };
    throws(render, /the app failed/);
    scene.onBeforeRender = () => {};
    yield HIDDEN;
    let seen;
    wall.onAfterRender = () => (seen = scene.children.length);
    wall.position.x = 3;
    yield SHOWN;
    same(seen, 5, 'the children that a callback sees');
  },

  *'mistakes in setting up are named'(stage) {
    const { culler, renderer, render, scene, camera, wall } = stage;
    yield HIDDEN;
    if (!culler) return;
    throws(() => new Culler(scene), /needs a THREE.WebGLRenderer/);
    throws(() => new Culler(renderer), /has a Culler already/);
    culler.resolution = 0;
    throws(render, /resolution must be above 0/);
    Object.assign(culler, { resolution: 1, effort: 'high' });
    throws(render, /"high" is not one of quick, normal, tight/);
    culler.effort = 'quick';
    wall.material.userData.inview = { padding: -1 };
    render();
    same(culler.why(wall), 'visible: its matrix, bounds or padding cannot be used');
    culler.dispose();
    throws(() => culler.pick(scene, camera, { x: 0, y: 0 }), /disposed/);
    throws(() => new Culler(renderer, { shadows: true }), /no option "shadows"/);
    new Culler(renderer, { effort: undefined }).dispose();
  },
};
