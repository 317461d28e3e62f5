import { loadBake } from '@lambent/adapters/playcanvas';
import { Application, Entity } from 'playcanvas';

const app = new Application(document.body.appendChild(document.createElement('canvas')));
await loadBake(app, 'lit.glb');

const camera = new Entity('camera');
// Glass needs the scene's colour map.
camera.addComponent('camera', { renderSceneColorMap: true });
camera.setPosition(0, 1.6, 5);
app.root.addChild(camera);
app.start();
app.render();
