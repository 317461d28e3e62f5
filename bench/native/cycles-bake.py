"""Bakes a scene's irradiance under a white sky with Cycles, into its own second UV set.

    blender -b -P cycles-bake.py -- SCENE OUT SIZE SAMPLES BOUNCES SEED

Every surface is Lambertian with its base colour, as in Lambent's bounces. OUT gets raw RGBA floats, bottom row first.
"""
import math
import sys
import time

import bpy
import numpy

numpy.bool = bool  # Blender 3.4's glTF importer is older than numpy 1.24.

source, target, *numbers = sys.argv[sys.argv.index("--") + 1 :]
size, samples, bounces, seed = map(int, numbers)

bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=source)
scene = bpy.context.scene
scene.render.engine = "CYCLES"
settings = dict(samples=samples, seed=seed, max_bounces=bounces, diffuse_bounces=bounces, sample_clamp_indirect=0)
for name, value in {**settings, "use_denoising": False, "use_adaptive_sampling": False}.items():
    setattr(scene.cycles, name, value)
scene.world = bpy.data.worlds.new("sky")
scene.world.use_nodes = True
scene.world.node_tree.nodes["Background"].inputs["Color"].default_value = (1, 1, 1, 1)

# One object means one bake, where Cycles would otherwise set up again for each.
meshes = [item for item in scene.objects if item.type == "MESH"]
for item in scene.objects:
    item.select_set(item in meshes)
bpy.context.view_layer.objects.active = meshes[0]
bpy.ops.object.make_single_user(obdata=True)
bpy.ops.object.join()
bpy.context.object.data.uv_layers.active_index = 1

atlas = bpy.data.images.new("atlas", size, size, float_buffer=True, alpha=True, is_data=True)
for material in bpy.data.materials:
    tree = material.node_tree
    color = next(node for node in tree.nodes if node.type == "BSDF_PRINCIPLED").inputs["Base Color"].default_value[:]
    tree.nodes.clear()
    diffuse = tree.nodes.new("ShaderNodeBsdfDiffuse")
    # The bake divides by colour, so none may be 0.
    diffuse.inputs["Color"].default_value = [max(channel, 1e-3) for channel in color]
    tree.links.new(diffuse.outputs[0], tree.nodes.new("ShaderNodeOutputMaterial").inputs["Surface"])
    tree.nodes.active = tree.nodes.new("ShaderNodeTexImage")
    tree.nodes.active.image = atlas

start = time.time()
bpy.ops.object.bake(type="DIFFUSE", pass_filter={"DIRECT", "INDIRECT"}, margin=0)
print(f"bake seconds: {time.time() - start}")
(numpy.array(atlas.pixels[:]) * math.pi).astype(numpy.float32).tofile(target)
