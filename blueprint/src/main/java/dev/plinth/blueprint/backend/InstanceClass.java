package dev.plinth.blueprint.backend;

import static java.lang.classfile.ClassFile.ACC_PUBLIC;
import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_void;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.Instance;
import dev.plinth.blueprint.runtime.LoadedCode;
import dev.plinth.blueprint.runtime.WideInstance;
import dev.plinth.blueprint.statement.Body;
import dev.plinth.blueprint.statement.Layout;
import dev.plinth.blueprint.statement.Statement;
import dev.plinth.blueprint.value.Type;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;

/** Emits the class that holds an object's fields. The code is elsewhere, in static methods. */
final class InstanceClass {
  static final MethodTypeDesc GET = MethodTypeDesc.of(CD_Object, CD_int);
  private static final MethodTypeDesc SET = MethodTypeDesc.of(CD_void, CD_int, CD_Object);
  static final MethodTypeDesc SPILL =
      MethodTypeDesc.of(CD_void, CD_Object, Symbols.INSTANCE, CD_int);

  private final Symbols symbols;
  private final List<Class<?>> fields = new ArrayList<>();
  private final int spilled;
  private final ClassDesc base;

  InstanceClass(Symbols symbols) {
    this.symbols = symbols;
    List<Term.Field> all = symbols.layout.fields();
    all.stream().limit(Layout.JVM_FIELDS).forEach(field -> fields.add(field.type().javaType()));
    spilled = all.size() - fields.size();
    base = spilled == 0 ? Symbols.INSTANCE : symbols.of(WideInstance.class);
  }

  static String fieldName(Symbols symbols, int index) {
    String name = symbols.layout.fields().get(index).name();
    return LoadedCode.identifier(name.substring(name.lastIndexOf(':') + 1)) + "_" + index;
  }

  void emit(ClassBuilder type) {
    type.withFlags(ACC_PUBLIC | ClassFile.ACC_FINAL).withSuperclass(base);
    for (int i = 0; i < fields.size(); i++) {
      type.withField(fieldName(symbols, i), symbols.of(fields.get(i)), 0);
    }
    type.withMethodBody(INIT_NAME, MTD_void, ACC_PUBLIC, this::constructor);
    type.withMethodBody("blank", MethodTypeDesc.of(Symbols.INSTANCE), ACC_PUBLIC, this::blank);
    type.withMethodBody("get", GET, ACC_PUBLIC, this::get);
    type.withMethodBody("set", SET, ACC_PUBLIC, this::set);
    if (LoadedCode.tick(symbols.layout) >= 0) {
      type.withMethodBody("tick", MethodTypeDesc.of(CD_void, CD_double), ACC_PUBLIC, this::tick);
    }
  }

  private void constructor(CodeBuilder code) {
    code.aload(0);
    if (spilled > 0) {
      code.loadConstant(spilled);
    }
    MethodTypeDesc type = spilled == 0 ? MTD_void : MethodTypeDesc.of(CD_void, CD_int);
    code.invokespecial(base, INIT_NAME, type).return_();
  }

  private void blank(CodeBuilder code) {
    code.new_(symbols.self).dup().invokespecial(symbols.self, INIT_NAME, MTD_void).areturn();
  }

  private void get(CodeBuilder code) {
    eachField(
        code,
        i -> {
          code.aload(0).getfield(symbols.self, fieldName(symbols, i), symbols.of(fields.get(i)));
          symbols.coerce(code, fields.get(i), Object.class);
          code.areturn();
        });
    code.aload(0).iload(1).loadConstant(fields.size()).isub();
    code.invokevirtual(Symbols.INSTANCE, "spilled", GET).areturn();
  }

  private void set(CodeBuilder code) {
    eachField(
        code,
        i -> {
          code.aload(0).aload(2);
          symbols.coerce(code, Object.class, fields.get(i));
          code.putfield(symbols.self, fieldName(symbols, i), symbols.of(fields.get(i))).return_();
        });
    code.aload(2).aload(0).iload(1).loadConstant(fields.size()).isub();
    code.invokestatic(Symbols.INSTANCE, "spill", SPILL).return_();
  }

  private void tick(CodeBuilder code) {
    int tick = LoadedCode.tick(symbols.layout);
    Body body = symbols.layout.bodies().get(tick);
    MethodTypeDesc type = symbols.types.get(tick);
    if (body.statements().stream()
        .anyMatch(step -> step instanceof Statement.Count || Instance.mayRunScript(step))) {
      code.aload(0).invokevirtual(Symbols.INSTANCE, "refuel", MTD_void);
    }
    code.aload(0);
    if (type.parameterCount() > 2) {
      code.dload(1);
      if (body.signature().inputs().getFirst().type().equals(Type.FLOAT)) {
        code.d2f().f2d();
      }
    }
    code.iconst_1()
        .invokestatic(symbols.homes.get(tick), LoadedCode.methodName(body, tick), type)
        .return_();
  }

  /** Switches on the first parameter, and falls through for a field that is spilled. */
  private void eachField(CodeBuilder code, IntConsumer body) {
    int count = fields.size();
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
