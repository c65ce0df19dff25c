// Each drawing lies in a cell 100 wide, with its middle at the origin.
import { box, disc, polygon } from './pen.ts';

function onSteps(pen, cloth, pole) {
  box(pen, pole, -8, -30, 8, 52);
  box(pen, pole, -17, 14, 26, 8);
  box(pen, pole, -29, 21, 52, 11);
  polygon(pen, cloth, [-8, -33], [31, -14], [-8, 5]);
}

function pennant(pen, cloth, pole) {
  box(pen, pole, -22, -32, 8, 64, 3);
  polygon(pen, cloth, [-15, -32], [30, -13], [-15, 6]);
}

function onMound(pen, cloth, pole) {
  pennant(pen, cloth, pole);
  box(pen, pole, -31, 24, 28, 10, 5);
}

function swallowtail(pen, cloth, pole) {
  box(pen, pole, -24, -30, 7, 64);
  disc(pen, pole, -20.5, -31, 6);
  polygon(pen, cloth, [-17, -27], [29, -27], [16, -11], [29, 5], [-17, 5]);
}

function waving(pen, cloth, pole) {
  box(pen, pole, -27, -32, 7, 66, 3);
  pen.fillStyle = cloth;
  pen.beginPath();
  pen.moveTo(-20, -27);
  pen.bezierCurveTo(-2, -40, 10, -16, 29, -28);
  pen.lineTo(29, 6);
  pen.bezierCurveTo(10, 18, -2, -6, -20, 7);
  pen.fill();
}

function leaning(pen, cloth, pole) {
  pen.rotate(0.22);
  pennant(pen, cloth, pole);
}

export const FLAGS = [onSteps, onSteps, pennant, onMound, swallowtail, waving, leaning];
