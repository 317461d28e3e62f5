// A light's volume: rings round its axis out to the cone's angle, which for a point light close a sphere.
// Vertices 0 to 2 cover the screen in its place, for a light that has no range or is beside the eye.

uniform mat4 clipFromWorld;
uniform int passLight;
flat out int light;

void main() {
  light = passLight + gl_InstanceID;
  vec4 source = lightField(light, FIELD_POSITION);
  // Flat faces lie inside the sphere that their corners are on, so the corners move out.
  float grow = 1.0 / cos(LAMBENT_PI / float(VOLUME_SEGMENTS));
  float radius = inversesqrt(max(source.w, 1e-30)) * grow * 1.002;
  float nearest = depthOf(source.xyz) - radius * grow;
  bool coversScreen = source.w == 0.0 || (!isOrthographic() && nearest < 0.01 * radius);

  int corner = gl_VertexID - VOLUME_FIRST_VERTEX;
  if (coversScreen || corner < 0) {
    bool used = coversScreen && corner < 0;
    gl_Position = vec4(used && gl_VertexID == 1 ? 3.0 : -1.0, used && gl_VertexID == 2 ? 3.0 : -1.0, -1.0, 1.0);
    return;
  }
#ifdef LOCAL_LIGHT
  float angle = lightField(light, FIELD_SHAPE).z;
  vec3 right = lightField(light, FIELD_RIGHT).xyz;
  vec3 forward = lightField(light, FIELD_FORWARD).xyz;
#else
  float angle = LAMBENT_PI;
  vec3 right = vec3(1.0, 0.0, 0.0);
  vec3 forward = vec3(0.0, 0.0, -1.0);
#endif
  int ring = corner / VOLUME_SEGMENTS;
  float polar = angle * min(float(ring) / float(VOLUME_SEGMENTS / 2), 1.0);
  float turn = 2.0 * LAMBENT_PI * float(corner % VOLUME_SEGMENTS) / float(VOLUME_SEGMENTS);
  bool onAxis = ring == 0 || polar > LAMBENT_PI - 2e-3;
  vec3 outward = (right * cos(turn) + cross(right, forward) * sin(turn)) * (onAxis ? 0.0 : sin(polar) * grow);
  // The ring after the last is the tip of a cone.
  bool tip = ring > VOLUME_SEGMENTS / 2 && !onAxis;
  gl_Position = clipFromWorld * vec4(source.xyz + (tip ? vec3(0.0) : (forward * cos(polar) + outward) * radius), 1.0);
  // The whole volume takes its nearest depth, so that the near plane never cuts it.
  vec4 front = clipFromWorld * vec4(frame.viewForward * max(nearest, frame.near), 1.0);
  gl_Position.z = max(front.z / front.w - 1e-6, -0.9999999) * gl_Position.w;
}
