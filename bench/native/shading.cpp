// The loop of shading-work.ts, for the compiler to vectorise across points.
// Usage: shading FILE RANGE RUNS. It reads the planes and lights from FILE, writes the radiance over it,
// and prints the best time in seconds.
#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>
#include <cstdlib>

constexpr int POINTS = 262144, LIGHTS = 16, BATCH = 128;
static float in[14][POINTS], lights[LIGHTS][6], out[3][POINTS];

static void shade(float inverseRangeSq) {
  for (int first = 0; first < POINTS; first += BATCH) {
    float p[14][BATCH], alpha[BATCH], diffuse[3][BATCH] = {}, specular[3][BATCH] = {};
    for (int plane = 0; plane < 14; plane++) std::copy_n(in[plane] + first, BATCH, p[plane]);
    for (int i = 0; i < BATCH; i++) alpha[i] = std::max(p[13][i] * p[13][i], 0.0078125f);
    for (const auto& light : lights) {
      for (int i = 0; i < BATCH; i++) {
        const float dx = light[0] - p[0][i], dy = light[1] - p[1][i], dz = light[2] - p[2][i];
        const float distanceSq = std::max(dx * dx + dy * dy + dz * dz, 6.1e-5f);
        const float inverse = 1 / std::sqrt(distanceSq), q = distanceSq * inverseRangeSq;
        const float window = std::max(1 - q * q, 0.f), facing = std::max(p[3][i] * dx + p[4][i] * dy + p[5][i] * dz, 0.f);
        const float received = facing * inverse * inverse * inverse * window * window;
        const float hx = dx * inverse + p[6][i], hy = dy * inverse + p[7][i], hz = dz * inverse + p[8][i];
        const float halfSq = hx * hx + hy * hy + hz * hz, NoH = p[3][i] * hx + p[4][i] * hy + p[5][i] * hz;
        const float alphaSq = alpha[i] * alpha[i], d = NoH * NoH * (alphaSq - 1) + 1.00001f * halfSq;
        const float highlight = received * alphaSq * halfSq * halfSq / (d * d * std::max(halfSq, 0.4f) * (alpha[i] + 0.5f));
        for (int c = 0; c < 3; c++) {
          diffuse[c][i] += received * light[3 + c];
          specular[c][i] += highlight * light[3 + c];
        }
      }
    }
    for (int c = 0; c < 3; c++) {
      for (int i = 0; i < BATCH; i++) {
        const float albedo = p[9 + c][i], metal = p[12][i];
        out[c][first + i] = albedo * 0.96f * (1 - metal) * diffuse[c][i] + (0.04f * (1 - metal) + albedo * metal) * specular[c][i];
      }
    }
  }
}

int main(int, char** argv) {
  FILE* file = std::fopen(argv[1], "rb");
  if (!file || !std::fread(in, sizeof in, 1, file) || !std::fread(lights, sizeof lights, 1, file)) return 1;
  const float range = std::atof(argv[2]);
  double best = 1e9;
  for (int run = std::atoi(argv[3]); run > 0; run--) {
    const auto start = std::chrono::steady_clock::now();
    shade(1 / (range * range));
    best = std::min(best, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
  }
  std::fwrite(out, sizeof out, 1, std::freopen(argv[1], "wb", file));
  std::printf("%g\n", best);
}
