package dev.plinth.shader.compiler;

/**
 * One compiled shader.
 *
 * @param bytes SPIR-V or a format's output, which nobody may change once it is here
 */
@SuppressWarnings("ArrayRecordComponent") // It is handed on, and never compared.
public record ShaderCode(byte[] bytes, Reflection reflection) {}
