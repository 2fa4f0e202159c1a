package dev.plinth.blueprint.backend;

import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.Instance;
import dev.plinth.blueprint.runtime.LoadedCode;
import dev.plinth.blueprint.runtime.WideInstance;
import dev.plinth.blueprint.statement.Layout;
import dev.plinth.blueprint.statement.Statement;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Emits the class that holds an object's fields. The code is elsewhere, in static methods. */
final class InstanceClass {
  private InstanceClass() {}

  static String fieldName(Symbols symbols, int index) {
    String name = symbols.layout.fields().get(index).name();
    return LoadedCode.identifier(name.substring(name.lastIndexOf(':') + 1)) + "_" + index;
  }

  static void emit(ClassBuilder type, Symbols symbols) {
    List<Term.Field> all = symbols.layout.fields();
    List<Class<?>> fields =
        all.subList(0, Math.min(all.size(), Layout.JVM_FIELDS)).stream()
            .<Class<?>>map(field -> field.type().javaType())
            .toList();
    int spilled = all.size() - fields.size();
    ClassDesc base = spilled == 0 ? Symbols.INSTANCE : symbols.of(WideInstance.class);
    type.withFlags(ClassFile.ACC_PUBLIC | ClassFile.ACC_FINAL).withSuperclass(base);
    for (int i = 0; i < fields.size(); i++) {
      type.withField(fieldName(symbols, i), symbols.of(fields.get(i)), 0);
    }
    type.withMethodBody(
        ConstantDescs.INIT_NAME,
        ConstantDescs.MTD_void,
        ClassFile.ACC_PUBLIC,
        code -> {
          code.aload(0);
          if (spilled > 0) {
            code.loadConstant(spilled);
          }
          code.invokespecial(
                  base,
                  ConstantDescs.INIT_NAME,
                  spilled == 0
                      ? ConstantDescs.MTD_void
                      : MethodTypeDesc.of(ConstantDescs.CD_void, ConstantDescs.CD_int))
              .return_();
        });
    type.withMethodBody(
        "blank",
        MethodTypeDesc.of(Symbols.INSTANCE),
        ClassFile.ACC_PUBLIC,
        code ->
            code.new_(symbols.self)
                .dup()
                .invokespecial(symbols.self, ConstantDescs.INIT_NAME, ConstantDescs.MTD_void)
                .areturn());
    MethodTypeDesc get = MethodTypeDesc.of(ConstantDescs.CD_Object, ConstantDescs.CD_int);
    type.withMethodBody(
        "get",
        get,
        ClassFile.ACC_PUBLIC,
        code -> {
          eachField(
              code,
              fields.size(),
              i -> {
                code.aload(0)
                    .getfield(symbols.self, fieldName(symbols, i), symbols.of(fields.get(i)));
                symbols.coerce(code, fields.get(i), Object.class);
                code.areturn();
              });
          code.aload(0)
              .iload(1)
              .loadConstant(fields.size())
              .isub()
              .invokevirtual(Symbols.INSTANCE, "spilled", get)
              .areturn();
        });
    type.withMethodBody(
        "set",
        MethodTypeDesc.of(ConstantDescs.CD_void, ConstantDescs.CD_int, ConstantDescs.CD_Object),
        ClassFile.ACC_PUBLIC,
        code -> {
          eachField(
              code,
              fields.size(),
              i -> {
                code.aload(0).aload(2);
                symbols.coerce(code, Object.class, fields.get(i));
                code.putfield(symbols.self, fieldName(symbols, i), symbols.of(fields.get(i)))
                    .return_();
              });
          code.aload(2)
              .aload(0)
              .iload(1)
              .loadConstant(fields.size())
              .isub()
              .invokestatic(
                  Symbols.INSTANCE,
                  "spill",
                  MethodTypeDesc.of(
                      ConstantDescs.CD_void,
                      ConstantDescs.CD_Object,
                      Symbols.INSTANCE,
                      ConstantDescs.CD_int))
              .return_();
        });
    int tick = LoadedCode.tick(symbols.layout);
    if (tick >= 0) {
      type.withMethodBody(
          "tick",
          MethodTypeDesc.of(ConstantDescs.CD_void, ConstantDescs.CD_double),
          ClassFile.ACC_PUBLIC,
          code -> {
            if (symbols.layout.bodies().get(tick).statements().stream()
                .anyMatch(step -> step instanceof Statement.Count || Instance.mayRunScript(step))) {
              code.aload(0).invokevirtual(Symbols.INSTANCE, "refuel", ConstantDescs.MTD_void);
            }
            code.aload(0);
            if (symbols.types.get(tick).parameterCount() > 1) {
              code.dload(1);
            }
            code.invokestatic(
                    symbols.homes.get(tick),
                    LoadedCode.methodName(symbols.layout.bodies().get(tick), tick),
                    symbols.types.get(tick))
                .return_();
          });
    }
  }

  /** Switches on the first parameter, and falls through for a field that is spilled. */
  private static void eachField(CodeBuilder code, int count, IntConsumer body) {
    if (count == 0) {
      return;
    }
    Label spilled = code.newLabel();
    List<SwitchCase> cases =
        IntStream.range(0, count).mapToObj(i -> SwitchCase.of(i, code.newLabel())).toList();
    code.iload(1).tableswitch(spilled, cases);
    for (SwitchCase each : cases) {
      code.labelBinding(each.target());
      body.accept(each.caseValue());
    }
    code.labelBinding(spilled);
  }
}
