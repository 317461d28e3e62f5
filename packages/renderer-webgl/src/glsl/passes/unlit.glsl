// Writes the colour and coverage of unlit surfaces. A lit one is drawn here only as a holdout.

out vec4 color;

void main() {
  ShadingPoint point = evaluateShadingPoint();
  color = vec4(min(point.indirect, frame.maxRadiance), 1.0) * point.opacity;
}
