/** shaderc and SPIRV-Cross, and the formats that they give. Only this package touches LWJGL. */
@NullMarked
package dev.plinth.shader.compiler.tools;

import org.jspecify.annotations.NullMarked;
