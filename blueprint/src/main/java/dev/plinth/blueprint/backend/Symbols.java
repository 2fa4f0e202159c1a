package dev.plinth.blueprint.backend;

import dev.plinth.blueprint.runtime.CallFrame;
import dev.plinth.blueprint.runtime.Instance;
import dev.plinth.blueprint.runtime.LoadedCode;
import dev.plinth.blueprint.runtime.ScriptLoader;
import dev.plinth.blueprint.statement.Body;
import dev.plinth.blueprint.statement.Layout;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * What the generated classes of one Blueprint share: names, constants, and the Java types they use.
 */
final class Symbols {
  static final ClassDesc INSTANCE = ClassDesc.of(Instance.class.getName());
  static final ClassDesc FRAME = ClassDesc.of(CallFrame.class.getName());

  final Layout layout;
  final ClassDesc self;
  final ScriptLoader loader = new ScriptLoader();
  final List<ClassDesc> homes = new ArrayList<>();
  final List<MethodTypeDesc> types = new ArrayList<>();
  final Map<String, LoadedCode.Lines> lines = new HashMap<>();
  private final Map<Class<?>, ClassDesc> descriptors = new HashMap<>();
  private final Map<Executable, MethodTypeDesc> methodTypes = new HashMap<>();

  Symbols(Layout layout, String name) {
    this.layout = layout;
    this.self = ClassDesc.of(name);
    for (Body body : layout.bodies()) {
      List<ClassDesc> parameters = new ArrayList<>(List.of(self));
      body.signature().inputs().forEach(input -> parameters.add(of(input.type().javaType())));
      // The depth of the call.
      parameters.add(ConstantDescs.CD_int);
      types.add(MethodTypeDesc.of(of(returned(body)), parameters));
    }
  }

  static Class<?> returned(Body body) {
    return body.results().isEmpty()
        ? void.class
        : body.results().size() == 1 ? body.results().getFirst().type().javaType() : Object[].class;
  }

  /** Describes a class, and lets generated code see it, whichever bundle it is from. */
  ClassDesc of(Class<?> type) {
    ClassDesc known = descriptors.get(type);
    if (known == null) {
      loader.admit(type);
      known = ClassDesc.ofDescriptor(type.descriptorString());
      descriptors.put(type, known);
    }
    return known;
  }

  MethodTypeDesc typeOf(Executable callee) {
    return methodTypes.computeIfAbsent(
        callee,
        _ ->
            MethodTypeDesc.of(
                of(callee instanceof Method method ? method.getReturnType() : void.class),
                Arrays.stream(callee.getParameterTypes()).map(this::of).toList()));
  }

  /**
   * Turns a value on the stack from one Java type into another, by converting, boxing, unboxing or
   * casting.
   */
  void coerce(CodeBuilder code, Class<?> from, Class<?> to) {
    if (to.isAssignableFrom(from)) {
      return;
    }
    if (from.isPrimitive() && to.isPrimitive()) {
      code.conversion(TypeKind.from(from), TypeKind.from(to));
    } else if (from.isPrimitive()) {
      ClassDesc box = of(box(from));
      code.invokestatic(box, "valueOf", MethodTypeDesc.of(box, of(from)));
    } else if (to.isPrimitive()) {
      code.checkcast(of(box(to)))
          .invokevirtual(of(box(to)), to.getName() + "Value", MethodTypeDesc.of(of(to)));
    } else {
      code.checkcast(of(to));
    }
  }

  private static Class<?> box(Class<?> primitive) {
    return MethodType.methodType(primitive).wrap().returnType();
  }
}
