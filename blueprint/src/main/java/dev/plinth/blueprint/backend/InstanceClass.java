package dev.plinth.blueprint.backend;

import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.WideInstance;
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

  static String fieldName(Linkage linkage, int index) {
    String name = linkage.layout.fields().get(index).name();
    return Linkage.identifier(name.substring(name.lastIndexOf(':') + 1)) + "_" + index;
  }

  static void emit(ClassBuilder type, Linkage linkage) {
    List<Term.Field> all = linkage.layout.fields();
    List<Class<?>> fields =
        all.subList(0, Math.min(all.size(), Layout.JVM_FIELDS)).stream()
            .<Class<?>>map(field -> field.type().javaType())
            .toList();
    int spilled = all.size() - fields.size();
    ClassDesc base = spilled == 0 ? Linkage.INSTANCE : linkage.of(WideInstance.class);
    type.withFlags(ClassFile.ACC_PUBLIC | ClassFile.ACC_FINAL).withSuperclass(base);
    for (int i = 0; i < fields.size(); i++) {
      type.withField(fieldName(linkage, i), linkage.of(fields.get(i)), 0);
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
        MethodTypeDesc.of(Linkage.INSTANCE),
        ClassFile.ACC_PUBLIC,
        code ->
            code.new_(linkage.self)
                .dup()
                .invokespecial(linkage.self, ConstantDescs.INIT_NAME, ConstantDescs.MTD_void)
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
                    .getfield(linkage.self, fieldName(linkage, i), linkage.of(fields.get(i)));
                linkage.coerce(code, fields.get(i), Object.class);
                code.areturn();
              });
          code.aload(0)
              .iload(1)
              .loadConstant(fields.size())
              .isub()
              .invokevirtual(Linkage.INSTANCE, "spilled", get)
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
                linkage.coerce(code, Object.class, fields.get(i));
                code.putfield(linkage.self, fieldName(linkage, i), linkage.of(fields.get(i)))
                    .return_();
              });
          code.aload(2)
              .aload(0)
              .iload(1)
              .loadConstant(fields.size())
              .isub()
              .invokestatic(
                  Linkage.INSTANCE,
                  "spill",
                  MethodTypeDesc.of(
                      ConstantDescs.CD_void,
                      ConstantDescs.CD_Object,
                      Linkage.INSTANCE,
                      ConstantDescs.CD_int))
              .return_();
        });
    int tick = Program.tick(linkage.layout);
    if (tick >= 0) {
      type.withMethodBody(
          "tick",
          MethodTypeDesc.of(ConstantDescs.CD_void, ConstantDescs.CD_double),
          ClassFile.ACC_PUBLIC,
          code -> {
            if (linkage.layout.bodies().get(tick).statements().stream()
                .anyMatch(step -> step instanceof Statement.Count || step.mayRunScript())) {
              code.aload(0).invokevirtual(Linkage.INSTANCE, "refuel", ConstantDescs.MTD_void);
            }
            code.aload(0);
            if (linkage.types.get(tick).parameterCount() > 1) {
              code.dload(1);
            }
            code.invokestatic(
                    linkage.homes.get(tick),
                    Linkage.methodName(linkage.layout.bodies().get(tick), tick),
                    linkage.types.get(tick))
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
