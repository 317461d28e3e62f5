// Reads the lists of lights that the binning kernel writes.

uniform highp usampler2D clusters;
uniform highp usampler2D clusterLists;

ivec2 rowMajorTexel(int index) {
  return ivec2(index & (CLUSTER_ROW - 1), index >> CLUSTER_ROW_BITS);
}

// Returns where this pixel's list starts, where its plain lights start, and where it ends.
ivec3 clusterAt(float depth) {
  vec2 tile = floor(gl_FragCoord.xy * frame.inverseViewportSize * frame.clusterCounts.xy);
  float octaves = log2(max(depth * frame.clusterDepthScale + frame.clusterDepthOffset, 1.0));
  float slice = min(floor(octaves * frame.slicesPerOctave), frame.clusterCounts.z - 1.0);
  uvec2 cluster = texelFetch(clusters, rowMajorTexel(int((slice * frame.clusterCounts.y + tile.y) * frame.clusterCounts.x + tile.x)), 0).xy;
  int plainStart = int(cluster.x - (cluster.y & ((1u << CLUSTER_COUNT_BITS) - 1u)));
  return ivec3(plainStart - int(cluster.y >> CLUSTER_COUNT_BITS), plainStart, cluster.x);
}

// A texel holds eight entries, so the last one that was fetched is kept.
int keptListTexel = -1;
uvec4 keptEntries;

int listedLight(int entry) {
  if (entry >> 3 != keptListTexel) {
    keptListTexel = entry >> 3;
    keptEntries = texelFetch(clusterLists, ivec2(keptListTexel & (CLUSTER_ROW / 8 - 1), entry >> CLUSTER_ROW_BITS), 0);
  }
  uvec2 four = (entry & 4) == 0 ? keptEntries.xy : keptEntries.zw;
  return int(((entry & 2) == 0 ? four.x : four.y) >> ((entry & 1) << 4)) & 0xffff;
}
