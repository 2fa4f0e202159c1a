package dev.plinth.blueprint.backend;

import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.LiveObject;
import dev.plinth.blueprint.statement.Layout;
import dev.plinth.blueprint.value.Container;
import dev.plinth.blueprint.value.Type;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.constant.ConstantDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Loads and stores terms in one method. The instance is in slot 0 and, in a split body, the frame
 * in slot 1.
 */
final class TermCode {
  private final CodeBuilder code;
  private final Symbols symbols;
  private final Constants constants;
  private final Split split;
  private final Map<Integer, Integer> slots = new HashMap<>();
  private int frame = 1;

  TermCode(CodeBuilder code, Symbols symbols, Constants constants, Split split) {
    this.code = code;
    this.symbols = symbols;
    this.constants = constants;
    this.split = split;
  }

  void useFrameIn(int slot) {
    frame = slot;
  }

  void bind(Term.Local parameter, int slot) {
    slots.put(parameter.id(), slot);
  }

  /** Pushes a term as a Java type. */
  void load(Term term, Class<?> as) {
    Class<?> type = term.type().javaType();
    switch (term) {
      case Term.Literal(Type _, Object value) -> literal(value, type);
      case Term.Self _ ->
          code.aload(0).getfield(Symbols.INSTANCE, "object", symbols.of(LiveObject.class));
      case Term.Local local when split.frameIndex(local) < 0 ->
          code.loadLocal(TypeKind.from(type), slot(local));
      case Term.Local local -> {
        code.aload(frame)
            .loadConstant(split.frameIndex(local))
            .invokevirtual(
                Symbols.FRAME,
                erased(type).getSimpleName().toLowerCase(Locale.ROOT) + "At",
                MethodTypeDesc.of(symbols.of(erased(type)), ConstantDescs.CD_int));
        symbols.coerce(code, type.isPrimitive() ? type : Object.class, type);
      }
      case Term.Field field -> {
        int index = symbols.layout.field(field.name());
        if (index < Layout.JVM_FIELDS) {
          code.aload(0)
              .getfield(symbols.self, InstanceClass.fieldName(symbols, index), symbols.of(type));
        } else {
          code.aload(0)
              .loadConstant(index - Layout.JVM_FIELDS)
              .invokevirtual(Symbols.INSTANCE, "spilled", InstanceClass.GET);
          symbols.coerce(code, Object.class, type);
        }
      }
    }
    symbols.coerce(code, type, as);
  }

  /** Stores what the action pushes, which is of the given Java type. */
  void store(Term target, Class<?> pushed, Runnable push) {
    Class<?> type = target.type().javaType();
    int index = target instanceof Term.Field field ? symbols.layout.field(field.name()) : -1;
    if (index >= 0 && index < Layout.JVM_FIELDS) {
      code.aload(0);
    }
    push.run();
    symbols.coerce(code, pushed, type);
    if (target instanceof Term.Local local && split.frameIndex(local) < 0) {
      code.storeLocal(TypeKind.from(type), slot(local));
    } else if (target instanceof Term.Local local) {
      code.aload(frame)
          .loadConstant(split.frameIndex(local))
          .invokestatic(
              Symbols.FRAME,
              "put",
              MethodTypeDesc.of(
                  ConstantDescs.CD_void,
                  symbols.of(erased(type)),
                  Symbols.FRAME,
                  ConstantDescs.CD_int));
    } else if (index < Layout.JVM_FIELDS) {
      code.putfield(symbols.self, InstanceClass.fieldName(symbols, index), symbols.of(type));
    } else {
      symbols.coerce(code, type, Object.class);
      code.aload(0)
          .loadConstant(index - Layout.JVM_FIELDS)
          .invokestatic(Symbols.INSTANCE, "spill", InstanceClass.SPILL);
    }
  }

  /** Pushes an array of boxed terms. */
  void pack(List<? extends Term> terms) {
    code.loadConstant(terms.size()).anewarray(ConstantDescs.CD_Object);
    for (int i = 0; i < terms.size(); i++) {
      code.dup().loadConstant(i);
      load(terms.get(i), Object.class);
      code.aastore();
    }
  }

  /** Replaces the container on the stack by a copy. */
  void copy(Class<?> container) {
    code.invokevirtual(symbols.of(container), "copy", MethodTypeDesc.of(symbols.of(container)));
  }

  private void literal(@Nullable Object value, Class<?> type) {
    switch (value) {
      case null -> code.aconst_null();
      case Boolean flag when type.isPrimitive() -> code.loadConstant(flag ? 1 : 0);
      case ConstantDesc number when type.isPrimitive() -> code.loadConstant(number);
      case String text when text.length() < 1000 -> code.loadConstant(text);
      default -> {
        constants.load(code, value);
        symbols.coerce(code, Object.class, type);
        if (value instanceof Container) {
          copy(type);
        }
      }
    }
  }

  private int slot(Term.Local local) {
    return slots.computeIfAbsent(
        local.id(), _ -> code.allocateLocal(TypeKind.from(local.type().javaType())));
  }

  private static Class<?> erased(Class<?> type) {
    return type == boolean.class ? int.class : type.isPrimitive() ? type : Object.class;
  }
}
