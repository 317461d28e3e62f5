// Writes the colour and coverage of unlit surfaces. A lit one is drawn here only as a holdout, or as glass.

out vec4 color;

void main() {
  ShadingPoint point = evaluateShadingPoint();
  color = pixelColor(point, min(point.indirect, frame.maxRadiance));
}
