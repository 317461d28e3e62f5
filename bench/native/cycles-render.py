"""Renders a scene with Cycles, once for each of some runs, and prints the seconds that each took.

    blender -b -P cycles-render.py -- JOB

JOB is JSON, with the fields of CyclesJob in ../cycles.ts. Each run's file gets raw RGBA floats, bottom row first.
"""
import json
import sys
import time

import bpy
import mathutils
import numpy

numpy.bool = bool  # Blender 3.4's glTF importer is older than numpy 1.24.

job = json.loads(sys.argv[sys.argv.index("--") + 1])


def from_gltf(x, y, z):
    return mathutils.Vector((x, -z, y))


def make_plain(material):
    """Leaves a material with a model that both renderers define alike: smooth glass, or Lambert's with emission."""
    tree = material.node_tree
    principled = next(node for node in tree.nodes if node.type == "BSDF_PRINCIPLED")
    is_glass = principled.inputs["Transmission"].default_value > 0
    surface = tree.nodes.new("ShaderNodeBsdfGlass" if is_glass else "ShaderNodeBsdfDiffuse")
    color = principled.inputs["Base Color"]
    surface.inputs["Color"].default_value = color.default_value
    if color.links:
        tree.links.new(color.links[0].from_socket, surface.inputs["Color"])
    if is_glass:
        surface.inputs["IOR"].default_value = 1.5
    if any(principled.inputs["Emission"].default_value[:3]):
        emission = tree.nodes.new("ShaderNodeEmission")
        emission.inputs["Color"].default_value = principled.inputs["Emission"].default_value
        emission.inputs["Strength"].default_value = principled.inputs["Emission Strength"].default_value
        both = tree.nodes.new("ShaderNodeAddShader")
        tree.links.new(surface.outputs[0], both.inputs[0])
        tree.links.new(emission.outputs[0], both.inputs[1])
        surface = both
    output = next(node for node in tree.nodes if node.type == "OUTPUT_MATERIAL")
    tree.links.new(surface.outputs[0], output.inputs["Surface"])


def light_world(scene):
    scene.world = bpy.data.worlds.new("sky")
    scene.world.use_nodes = True
    tree = scene.world.node_tree
    color = tree.nodes["Background"].inputs["Color"]
    color.default_value = (*[job.get("sky", 0)] * 3, 1)
    if "environment" in job:
        panorama = tree.nodes.new("ShaderNodeTexEnvironment")
        panorama.image = bpy.data.images.load(job["environment"])
        tree.links.new(panorama.outputs[0], color)


def add_camera(scene):
    view = job["camera"]
    camera = bpy.data.objects.new("camera", bpy.data.cameras.new("camera"))
    camera.location = from_gltf(*view["position"])
    camera.rotation_euler = from_gltf(*view["direction"]).to_track_quat("-Z", "Y").to_euler()
    camera.data.sensor_fit = "VERTICAL"
    camera.data.angle_y = view["fovY"]
    camera.data.clip_start, camera.data.clip_end = 1e-4, 1e6
    scene.collection.objects.link(camera)
    scene.camera = camera


bpy.ops.wm.read_factory_settings(use_empty=True)
bpy.ops.import_scene.gltf(filepath=job["model"])
scene = bpy.context.scene
for item in scene.objects:
    if item.type == "MESH" and "only" in job:
        item.hide_render = item.active_material.name != job["only"]
if job.get("plain"):
    for material in bpy.data.materials:
        make_plain(material)
light_world(scene)
add_camera(scene)
scene.render.engine = "CYCLES"
scene.render.resolution_x, scene.render.resolution_y = job["width"], job["height"]
scene.render.image_settings.file_format = "OPEN_EXR"
bounces = job["bounces"]
settings = dict(max_bounces=bounces, diffuse_bounces=bounces, glossy_bounces=bounces, transmission_bounces=bounces)
settings.update(use_denoising=False, sample_clamp_indirect=0, pixel_filter_type="BOX", filter_width=1)
settings.update(use_adaptive_sampling=not job.get("plain"), adaptive_threshold=0)
for name, value in settings.items():
    setattr(scene.cycles, name, value)

for run in job["runs"]:
    scene.cycles.samples, scene.cycles.seed = run["samples"], run["seed"]
    start = time.time()
    bpy.ops.render.render()
    print(f"render seconds: {time.time() - start}")
    bpy.data.images["Render Result"].save_render(run["file"] + ".exr")
    numpy.array(bpy.data.images.load(run["file"] + ".exr").pixels[:], dtype=numpy.float32).tofile(run["file"])
