package dev.plinth.shader.compiler.formats;

import dev.plinth.PlinthException;
import dev.plinth.shader.compiler.Reflection.Kind;
import dev.plinth.shader.compiler.Reflection.Resource;
import dev.plinth.shader.compiler.ShaderStage;
import dev.plinth.shader.compiler.formats.Slots.Bank;
import dev.plinth.shader.compiler.spirv.Reflector;
import dev.plinth.shader.compiler.spirv.SpirvCross;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.lwjgl.util.spvc.SpvcCombinedImageSampler;

/**
 * Names and places a module's resources for OpenGL, whose stages share both once they are linked.
 */
final class GlslResources {
  private static final int SLOTS = 80;
  private static final Bank UNIFORMS = new Bank("OpenGL's uniform buffer", SLOTS);
  private static final Bank STORAGE = new Bank("OpenGL's storage buffer", SLOTS);
  private static final Bank TEXTURES = new Bank("OpenGL's texture unit", SLOTS);
  private static final Bank IMAGES = new Bank("OpenGL's image unit", SLOTS);

  /** Where HLSL's t registers start among the storage buffers. */
  private static final int FIRST_T = 8;

  private final SpirvCross cross;
  private final Slots slots;
  private final Map<Integer, Resource> resources;
  private final String suffix;

  GlslResources(SpirvCross cross, Slots slots, ShaderStage stage) {
    this.cross = cross;
    this.slots = slots;
    resources = new Reflector(cross).resources();
    // Stages that share a name must agree on all else about it, which Vulkan does not ask of them.
    suffix = stage == ShaderStage.FRAG ? "_frag" : "";
  }

  /** Does all that must come before the text is written. */
  void placeAll() {
    Set<Integer> named = new HashSet<>(resources.keySet());
    resources.keySet().forEach(id -> named.add(cross.baseTypeOf(id)));
    named.removeIf(id -> cross.name(id).isEmpty());
    named.forEach(id -> cross.rename(id, cross.name(id) + suffix));
    resources.forEach(this::place);
    combine();
  }

  /** Push constants are a plain uniform, which has no slot and is set by its name in the text. */
  void listPushConstants() {
    resources.forEach(
        (id, resource) -> {
          if (resource.kind() == Kind.PUSH_CONSTANTS) {
            slots.place(as(resource, cross.name(id), Kind.PUSH_CONSTANTS), -1);
          }
        });
  }

  private void place(int id, Resource resource) {
    int slot = slots.of(resource);
    switch (resource.kind()) {
      case UNIFORM_BUFFER -> cross.bind(id, slots.place(resource, slot, UNIFORMS));
      case STORAGE_BUFFER, READONLY_STORAGE_BUFFER ->
          cross.bind(id, slots.place(resource, slots.of(resource, FIRST_T, 0), STORAGE));
      case STORAGE_IMAGE -> cross.bind(id, slots.place(resource, slot, IMAGES));
      case IMAGE -> {
        // A texel buffer has no sampler, and so is in no pair.
        if (cross.isTexelBuffer(id)) {
          cross.bind(
              id, slots.place(as(resource, resource.name(), Kind.SAMPLED_IMAGE), slot, TEXTURES));
        }
      }
      case PUSH_CONSTANTS -> {
        int type = cross.baseTypeOf(id);
        String name = cross.name(id).isEmpty() ? cross.name(type) : cross.name(id);
        cross.rename(type, name + "_members");
        cross.rename(id, name);
      }
      case SAMPLER -> {}
      default -> cross.bind(id, slots.place(resource, slot, TEXTURES));
    }
  }

  /** OpenGL has only the pair of a texture and a sampler. It takes the texture's slot. */
  private void combine() {
    Map<Integer, Resource> samplers = new HashMap<>();
    Map<Integer, Resource> images = new TreeMap<>();
    for (SpvcCombinedImageSampler pair : cross.combineSamplers()) {
      Resource image = Objects.requireNonNull(resources.get(pair.image_id()));
      Resource sampler = resources.get(pair.sampler_id());
      Resource other = sampler == null ? null : samplers.put(pair.image_id(), sampler);
      if (sampler != null && other != null) {
        throw new PlinthException(
            "shader-slot",
            "%s is read with both %s and %s, and OpenGL gives a texture one sampler"
                .formatted(image.name(), other.name(), sampler.name()),
            "declare the texture again with another binding or register");
      }
      String name = image.name() + (sampler == null ? "" : "_" + sampler.name());
      cross.rename(pair.combined_id(), name + suffix);
      cross.bind(pair.combined_id(), slots.of(image));
      // A fetch needs no sampler, so it may share the unit of the pair that has one.
      if (sampler != null || !images.containsKey(pair.image_id())) {
        images.put(pair.image_id(), as(image, name, Kind.SAMPLED_IMAGE));
      }
    }
    images.values().forEach(image -> slots.place(image, slots.of(image), TEXTURES));
  }

  private static Resource as(Resource old, String name, Kind kind) {
    return new Resource(
        name, kind, old.set(), old.binding(), 0, old.count(), old.size(), old.members());
  }
}
