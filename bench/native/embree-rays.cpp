// Build times and single-thread ray throughput of Embree 3 (Debian: libembree-dev), as a yardstick for the WASM tracer.
//   g++ -O2 embree-rays.cpp -lembree3 -o embree-rays && ./embree-rays triangles.f32 [rays.f32]
// triangles.f32: 9 floats a triangle. rays.f32, written if named: origin, direction and hit distance
// (infinity for a miss), 7 floats a ray, so another tracer can run and check the very same rays.
// Rays are what a baker casts: 16 cosine-distributed directions from each area-weighted surface point.
#include <embree3/rtcore.h>
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <iterator>
#include <random>
#include <vector>

struct V { float x, y, z; };
V operator+(V a, V b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
V operator*(V a, float s) { return {a.x * s, a.y * s, a.z * s}; }
V operator-(V a, V b) { return a + b * -1; }
V cross(V a, V b) { return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x}; }
float length(V a) { return std::sqrt(a.x * a.x + a.y * a.y + a.z * a.z); }
V unit(V a) { return a * (1 / length(a)); }
struct Ray { V origin, direction; float distance; };
double now() { return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count(); }

struct Built { RTCScene scene; double seconds; };

// The best of several builds. Embree's threads belong to the process, so a device is released before the next is made.
Built build(const V* corners, size_t count, const char* config) {
  static RTCDevice device;
  static RTCScene scene;
  if (device) rtcReleaseScene(scene), rtcReleaseDevice(device), scene = nullptr;
  device = rtcNewDevice(config);
  double best = INFINITY;
  for (int run = 0; run < 9; run++) {
    if (scene) rtcReleaseScene(scene);
    scene = rtcNewScene(device);
    RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    std::memcpy(rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, 12, count * 3), corners, count * 36);
    auto* index = (unsigned*)rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, 12, count);
    for (size_t i = 0; i < count * 3; i++) index[i] = i;
    rtcCommitGeometry(mesh);
    rtcAttachGeometry(scene, mesh);
    rtcReleaseGeometry(mesh);
    const double start = now();
    rtcCommitScene(scene);
    best = std::min(best, now() - start);
  }
  return {scene, best};
}

int main(int argc, char** argv) {
  std::ifstream file(argc > 1 ? argv[1] : "", std::ios::binary);
  std::vector<char> bytes{std::istreambuf_iterator<char>(file), {}};
  const size_t count = bytes.size() / 36;
  if (!count) return std::fputs("usage: embree-rays triangles.f32 [rays.f32]\n", stderr), 2;

  const V* v = (const V*)bytes.data();
  const double twoThreads = build(v, count, "threads=2").seconds;
  const auto [scene, oneThread] = build(v, count, "threads=1");

  std::vector<double> areas;
  for (size_t i = 0; i < count; i++) areas.push_back(length(cross(v[3 * i + 1] - v[3 * i], v[3 * i + 2] - v[3 * i])));
  std::mt19937 random(1);
  std::discrete_distribution<size_t> pick(areas.begin(), areas.end());
  std::uniform_real_distribution<float> uniform;
  std::vector<Ray> rays;
  while (rays.size() < (1 << 20)) {
    const V* t = v + 3 * pick(random);
    const V e1 = t[1] - t[0], e2 = t[2] - t[0], n = unit(cross(e1, e2)), x = unit(e1), y = cross(n, x);
    const float a = std::sqrt(uniform(random)), b = uniform(random);
    const V origin = t[0] + e1 * (a * (1 - b)) + e2 * (a * b) + n * 1e-3f;
    for (int k = 0; k < 16; k++) {
      const float r2 = uniform(random), phi = 6.2831853f * uniform(random), r = std::sqrt(r2);
      rays.push_back({origin, x * (r * std::cos(phi)) + y * (r * std::sin(phi)) + n * std::sqrt(1 - r2), 0});
    }
  }

  RTCIntersectContext context;
  rtcInitIntersectContext(&context);
  double best = INFINITY;
  for (int run = 0; run < 5; run++) {
    const double start = now();
    for (Ray& r : rays) {
      RTCRayHit q{};
      q.ray = {r.origin.x, r.origin.y, r.origin.z, 0, r.direction.x, r.direction.y, r.direction.z, 0, INFINITY, ~0u};
      q.hit.geomID = RTC_INVALID_GEOMETRY_ID;
      rtcIntersect1(scene, &context, &q);
      r.distance = q.ray.tfar;
    }
    best = std::min(best, now() - start);
  }
  if (argc > 2) std::ofstream(argv[2], std::ios::binary).write((char*)rays.data(), rays.size() * sizeof(Ray));
  std::printf("{\"triangles\": %zu, \"buildMs\": [%.1f, %.1f], \"megaRaysPerSecond\": %.2f}\n", count, oneThread * 1e3, twoThreads * 1e3, rays.size() / best / 1e6);
}
