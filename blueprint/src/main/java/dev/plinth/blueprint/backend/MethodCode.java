package dev.plinth.blueprint.backend;

import dev.plinth.blueprint.World;
import dev.plinth.blueprint.node.Label;
import dev.plinth.blueprint.node.Term;
import dev.plinth.blueprint.runtime.CallFrame;
import dev.plinth.blueprint.runtime.Instance;
import dev.plinth.blueprint.runtime.LiveWorld;
import dev.plinth.blueprint.runtime.LoadedCode;
import dev.plinth.blueprint.statement.Body;
import dev.plinth.blueprint.statement.Statement;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.SwitchCase;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Emits the statements of one JVM method.
 *
 * <p>A method that loops keeps the runaway guard's count in a local, so that a pass costs one
 * register decrement, and hands it back around whatever may run other script. The depth of calls is
 * a parameter, since a count in memory costs more than a small function does.
 */
final class MethodCode {
  private static final MethodTypeDesc GET_INT = MethodTypeDesc.of(ConstantDescs.CD_int);
  private static final MethodTypeDesc SET_INT =
      MethodTypeDesc.of(ConstantDescs.CD_void, ConstantDescs.CD_int);
  private static final MethodTypeDesc INT_TO_INT =
      MethodTypeDesc.of(ConstantDescs.CD_int, ConstantDescs.CD_int);

  private static final MethodTypeDesc CHARGE =
      MethodTypeDesc.of(ConstantDescs.CD_void, ConstantDescs.CD_int, ConstantDescs.CD_int);

  private final CodeBuilder code;
  private final Symbols symbols;
  private final Constants constants;
  private final Body body;
  private final Split split;
  private final TermCode terms;
  private final Map<Label, java.lang.classfile.Label> labels = new HashMap<>();
  private final List<Statement.At> sites = new ArrayList<>();
  private int part;
  private int fuel = -1;
  private int depth;
  private int javasDepth = -1;

  /** The calls that follow in this run of statements, and were charged with its first. */
  private int prepaid;

  MethodCode(CodeBuilder code, Symbols symbols, Constants constants, Body body, Split split) {
    this.code = code;
    this.symbols = symbols;
    this.constants = constants;
    this.body = body;
    this.split = split;
    this.terms = new TermCode(code, symbols, constants, split);
  }

  /** The nodes, by the line numbers of this method less one. */
  List<Statement.At> sites() {
    return sites;
  }

  void whole() {
    int parameters = body.signature().inputs().size();
    depth = code.parameterSlot(parameters + 1);
    for (Term.Local local : body.locals()) {
      if (local.id() < parameters) {
        terms.bind(local, code.parameterSlot(local.id() + 1));
      } else if (!local.temporary()) {
        statement(new Statement.Assign(local, Term.zero(local.type())));
      }
    }
    takeFuel(body.statements());
    statements(body.statements());
  }

  void part(int index) {
    part = index;
    depth = code.parameterSlot(3);
    takeFuel(split.parts.get(part));
    List<Label> entries = split.entries.get(part);
    if (!entries.isEmpty()) {
      java.lang.classfile.Label start = code.newLabel();
      code.iload(2)
          .tableswitch(
              start,
              entries.stream()
                  .map(entry -> SwitchCase.of(split.placeOf(entry), label(entry)))
                  .toList())
          .labelBinding(start);
    }
    statements(split.parts.get(part));
    leave(() -> code.loadConstant((part + 1) * Split.ENTRIES));
  }

  /** Makes the frame, and runs parts until one gives a negative place. */
  void driver(IntFunction<ClassDesc> homes, String name, MethodTypeDesc partType) {
    int frame = code.allocateLocal(TypeKind.REFERENCE);
    int place = code.allocateLocal(TypeKind.INT);
    terms.useFrameIn(frame);
    constants.load(code, new CallFrame(split.shared.stream().map(Term::type).toList()));
    code.checkcast(Symbols.FRAME)
        .invokevirtual(Symbols.FRAME, "fresh", MethodTypeDesc.of(Symbols.FRAME))
        .astore(frame);
    for (int i = 0; i < body.signature().inputs().size(); i++) {
      Class<?> type = body.locals().get(i).type().javaType();
      int slot = code.parameterSlot(i + 1);
      terms.store(body.locals().get(i), type, () -> code.loadLocal(TypeKind.from(type), slot));
    }
    code.iconst_0().istore(place);
    java.lang.classfile.Label again = code.newBoundLabel();
    java.lang.classfile.Label done = code.newLabel();
    List<SwitchCase> cases =
        IntStream.range(0, split.parts.size())
            .mapToObj(i -> SwitchCase.of(i, code.newLabel()))
            .toList();
    code.iload(place)
        .loadConstant(Integer.numberOfTrailingZeros(Split.ENTRIES))
        .ishr()
        .tableswitch(done, cases);
    for (SwitchCase each : cases) {
      code.labelBinding(each.target())
          .aload(0)
          .aload(frame)
          .iload(place)
          .iload(code.parameterSlot(body.signature().inputs().size() + 1))
          .invokestatic(homes.apply(each.caseValue()), name + "_" + each.caseValue(), partType)
          .istore(place)
          .goto_(again);
    }
    code.labelBinding(done);
    results();
  }

  private void statements(List<Statement> all) {
    for (int i = 0; i < all.size(); i++) {
      if (prepaid == 0 && all.get(i) instanceof Statement.Invoke) {
        prepaid =
            (int)
                all.subList(i, all.size()).stream()
                    .takeWhile(MethodCode::goesStraightOn)
                    .filter(Statement.Invoke.class::isInstance)
                    .count();
        giveFuel();
        code.aload(0)
            .loadConstant(prepaid)
            .iload(depth)
            .invokevirtual(Symbols.INSTANCE, "charge", CHARGE);
        retakeFuel();
      }
      statement(all.get(i));
    }
  }

  private static boolean goesStraightOn(Statement statement) {
    return statement instanceof Statement.At
        || statement instanceof Statement.Assign
        || statement instanceof Statement.Call
        || statement instanceof Statement.Invoke;
  }

  private void statement(Statement statement) {
    switch (statement) {
      case Statement.At at -> {
        sites.add(at);
        code.lineNumber(sites.size());
      }
      case Statement.Assign(Term target, Term value) ->
          terms.store(
              target,
              value.type().javaType(),
              () -> {
                terms.load(value, value.type().javaType());
                if (value.type().isContainer() && !(value instanceof Term.Literal)) {
                  terms.copy(value.type().javaType());
                }
              });
      case Statement.Call call ->
          result(call.target(), Statement.Call.result(call.callee()), () -> call(call));
      case Statement.Invoke invoke -> {
        int index = symbols.layout.function(invoke);
        result(
            invoke.target(),
            Symbols.returned(symbols.layout.bodies().get(index)),
            () -> invoke(invoke, index));
      }
      case Statement.Mark(Label label) -> code.labelBinding(label(label));
      case Statement.Jump(Label label) -> jump(label);
      case Statement.JumpUnless(Term condition, Label label) -> {
        terms.load(condition, boolean.class);
        if (split.partOf(label) == part) {
          code.ifeq(label(label));
        } else {
          java.lang.classfile.Label stay = code.newLabel();
          code.ifne(stay);
          jump(label);
          code.labelBinding(stay);
        }
      }
      case Statement.Push(Label label) ->
          code.aload(1)
              .loadConstant(split.placeOf(label))
              .invokevirtual(Symbols.FRAME, "push", SET_INT);
      case Statement.Pop _ ->
          leave(() -> code.aload(1).invokevirtual(Symbols.FRAME, "pop", GET_INT));
      case Statement.Count _ ->
          code.iload(fuel).invokestatic(Symbols.INSTANCE, "pass", INT_TO_INT).istore(fuel);
      case Statement.Return _ -> {
        if (split.isDriven()) {
          leave(code::iconst_m1);
        } else {
          giveFuel();
          results();
        }
      }
    }
  }

  private void result(@Nullable Term target, Class<?> returned, Runnable call) {
    if (target != null) {
      terms.store(target, returned, call);
      return;
    }
    call.run();
    if (TypeKind.from(returned).slotSize() == 2) {
      code.pop2();
    } else if (returned != void.class) {
      code.pop();
    }
  }

  private void call(Statement.Call call) {
    Executable callee = call.callee();
    ClassDesc owner = symbols.of(callee.getDeclaringClass());
    Class<?>[] parameters = callee.getParameterTypes();
    boolean reenters = Instance.mayRunScript(call);
    boolean isStatic = Modifier.isStatic(callee.getModifiers());
    int next = 0;
    if (callee instanceof Constructor) {
      code.new_(owner).dup();
    } else if (!isStatic) {
      terms.load(call.arguments().get(next++), callee.getDeclaringClass());
    }
    for (int i = 0; i < parameters.length; i++) {
      if (parameters[i] == Instance.class) {
        code.aload(0);
      } else if (parameters[i] == World.class) {
        code.aload(0).getfield(Symbols.INSTANCE, "world", symbols.of(LiveWorld.class));
      } else if (callee.isVarArgs() && i == parameters.length - 1) {
        terms.pack(call.arguments().subList(next, call.arguments().size()));
      } else {
        terms.load(call.arguments().get(next++), parameters[i]);
      }
    }
    if (reenters) {
      giveFuel();
      javasDepth = javasDepth < 0 ? code.allocateLocal(TypeKind.INT) : javasDepth;
      code.aload(0)
          .iload(depth)
          .invokevirtual(Symbols.INSTANCE, "swapDepth", INT_TO_INT)
          .istore(javasDepth);
    }
    boolean isInterface = callee.getDeclaringClass().isInterface();
    if (callee instanceof Constructor) {
      code.invokespecial(owner, ConstantDescs.INIT_NAME, symbols.typeOf(callee));
    } else if (isStatic) {
      code.invokestatic(owner, callee.getName(), symbols.typeOf(callee), isInterface);
    } else if (isInterface) {
      code.invokeinterface(owner, callee.getName(), symbols.typeOf(callee));
    } else {
      code.invokevirtual(owner, callee.getName(), symbols.typeOf(callee));
    }
    if (reenters) {
      retakeFuel();
      code.aload(0)
          .iload(javasDepth)
          .invokevirtual(Symbols.INSTANCE, "swapDepth", INT_TO_INT)
          .pop();
    }
  }

  private void invoke(Statement.Invoke invoke, int index) {
    giveFuel();
    prepaid--;
    code.aload(0);
    invoke.arguments().forEach(argument -> terms.load(argument, argument.type().javaType()));
    code.iload(depth)
        .iconst_1()
        .iadd()
        .invokestatic(
            symbols.homes.get(index),
            LoadedCode.methodName(symbols.layout.bodies().get(index), index),
            symbols.types.get(index));

    retakeFuel();
  }

  private void results() {
    Class<?> returned = Symbols.returned(body);
    if (body.results().size() == 1) {
      terms.load(body.results().getFirst(), returned);
    } else if (!body.results().isEmpty()) {
      terms.pack(body.results());
    }
    code.return_(TypeKind.from(returned));
  }

  private void jump(Label label) {
    if (split.partOf(label) == part) {
      code.goto_(label(label));
    } else {
      leave(() -> code.loadConstant(split.placeOf(label)));
    }
  }

  private void leave(Runnable pushPlace) {
    giveFuel();
    pushPlace.run();
    code.ireturn();
  }

  private void takeFuel(List<Statement> statements) {
    if (statements.stream().anyMatch(Statement.Count.class::isInstance)) {
      fuel = code.allocateLocal(TypeKind.INT);
      retakeFuel();
    }
  }

  private void retakeFuel() {
    if (fuel >= 0) {
      code.aload(0).invokevirtual(Symbols.INSTANCE, "fuel", GET_INT).istore(fuel);
    }
  }

  private void giveFuel() {
    if (fuel >= 0) {
      code.aload(0).iload(fuel).invokevirtual(Symbols.INSTANCE, "setFuel", SET_INT);
    }
  }

  private java.lang.classfile.Label label(Label label) {
    return labels.computeIfAbsent(label, _ -> code.newLabel());
  }
}
