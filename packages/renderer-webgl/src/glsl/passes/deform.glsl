// Poses each vertex of a rig, as math's `deform` does. Transform feedback keeps the results for every pass of the frame.

// A vertex has its position, normal and tangent, then the joints and the weights of each set, and then those three for each target.
uniform highp sampler2D rigData;
uniform int targetCount;
// A pose has a texel for the weight of each target, and then the three rows of each joint.
uniform highp sampler2D poseData;
// Each instance is a pose, and follows the one before it there.
uniform int firstTexel;
uniform int poseTexels;

out vec3 posedPosition;
out vec3 posedNormal;
out vec4 posedTangent;

vec4 texelAt(highp sampler2D data, int index) {
  return texelFetch(data, ivec2(index & (RIG_ROW - 1), index >> RIG_ROW_BITS), 0);
}

void pose(int vertex) {
  int at = vertex * (3 + 2 * INFLUENCE_SETS + 3 * targetCount);
  vec3 position = texelAt(rigData, at).xyz;
  vec3 normal = texelAt(rigData, at + 1).xyz;
#ifdef TANGENTS
  vec4 tangent = texelAt(rigData, at + 2);
#else
  vec4 tangent = vec4(0.0);
#endif
  int first = firstTexel + gl_InstanceID * poseTexels;
  at += 3;
  mat3x4 rows = mat3x4(0.0);
  float total = 0.0;
  for (int set = 0; set < INFLUENCE_SETS; set++, at += 2) {
    vec4 joints = texelAt(rigData, at);
    vec4 weights = max(texelAt(rigData, at + 1), 0.0);
    for (int i = 0; i < 4 && weights != vec4(0.0); i++, joints = joints.yzwx, weights = vec4(weights.yzw, 0.0)) {
      int row = first + targetCount + 3 * int(joints.x * sign(weights.x));
      rows += weights.x * mat3x4(texelAt(poseData, row), texelAt(poseData, row + 1), texelAt(poseData, row + 2));
      total += weights.x;
    }
  }
  rows = total > 0.0 ? rows / total : mat3x4(1.0);
  for (int target = 0; target < targetCount; target++, at += 3) {
    float weight = texelAt(poseData, first + target).x;
    if (weight == 0.0) continue;
    position += weight * texelAt(rigData, at).xyz;
    normal += weight * texelAt(rigData, at + 1).xyz;
    tangent.xyz += weight * texelAt(rigData, at + 2).xyz;
  }
  mat3 axes = transpose(mat3(rows));
  mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
  posedPosition = vec4(position, 1.0) * rows;
  posedNormal = cofactors * normal * (dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
  posedTangent = vec4(axes * tangent.xyz, tangent.w);
}

void main() {
#ifdef FLAT
  // Each three vertices are a triangle that is shaded flat, so a vertex first poses the next two corners.
  vec3 next = vec3(0.0), last = next;
  for (int turn = 1; turn <= 3; turn++) {
    next = last;
    last = posedPosition;
    pose(gl_VertexID - gl_VertexID % 3 + (gl_VertexID + turn) % 3);
  }
  posedNormal = cross(next - posedPosition, last - posedPosition);
#else
  pose(gl_VertexID);
#endif
  posedNormal *= inversesqrt(max(dot(posedNormal, posedNormal), 1e-37));
  gl_Position = vec4(0.0);
}
