package dev.plinth.blueprint.backend;

import static java.util.Objects.requireNonNull;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.plinth.PlinthException;
import dev.plinth.blueprint.runtime.LoadedCode;
import dev.plinth.blueprint.source.ClassSource;
import dev.plinth.blueprint.statement.Body;
import dev.plinth.blueprint.statement.Layout;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns a linked class into JVM classes. */
public final class BytecodeBackend {
  /** Keeps each class's constant pool well under its 65,535 entries. */
  private static final int STATEMENTS_PER_CLASS = 6000;

  private static final int FLAGS = ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC;

  /** A method to emit: a whole body or its driver, or else one of its parts. */
  private record Piece(int body, Split split, int part) {}

  private final Symbols symbols;
  private final List<List<Piece>> classes = new ArrayList<>();
  private final Map<Piece, ClassDesc> homes = new HashMap<>();
  private final String name;
  private int filled = STATEMENTS_PER_CLASS;

  private BytecodeBackend(Layout layout, String className) {
    name =
        "blueprint.BP_"
            + LoadedCode.identifier(className)
            + "_"
            + Integer.toHexString(className.hashCode());
    symbols = new Symbols(layout, name);
  }

  /** Emits and loads a class. Throws {@link PlinthException} if the JVM cannot hold it. */
  public static LoadedCode emit(Layout layout, ClassSource source) {
    try {
      return new BytecodeBackend(layout, source.name()).run();
    } catch (IllegalArgumentException | LinkageError | ReflectiveOperationException e) {
      String reason = String.valueOf(e.getMessage()).lines().findFirst().orElse("");
      throw source.error(
          "blueprint-backend",
          "the JVM refuses the class: " + reason,
          "make its functions smaller");
    }
  }

  private LoadedCode run() throws ReflectiveOperationException {
    List<Body> bodies = symbols.layout.bodies();
    for (int i = 0; i < bodies.size(); i++) {
      Split split = new Split(bodies.get(i));
      int size = split.isDriven() ? split.parts.size() : bodies.get(i).statements().size();
      symbols.homes.add(place(new Piece(i, split, -1), size));
      for (int part = 0; split.isDriven() && part < split.parts.size(); part++) {
        place(new Piece(i, split, part), split.parts.get(part).size());
      }
    }
    // Only a local of type Object holds two classes, as an enum by name does, so all else can count
    // as its direct heirs.
    ClassFile files =
        ClassFile.of(
            ClassFile.ClassHierarchyResolverOption.of(
                type ->
                    ClassHierarchyResolver.ClassHierarchyInfo.ofClass(
                        type.equals(ConstantDescs.CD_Object) ? null : ConstantDescs.CD_Object)));
    symbols.loader.add(
        name, files.build(symbols.self, new InstanceClass(symbols)::emit), List.of());
    for (int i = 0; i < classes.size(); i++) {
      String home = name + "$" + i;
      List<Piece> pieces = classes.get(i);
      Constants constants = new Constants(ClassDesc.of(home));
      byte[] code =
          files.build(
              ClassDesc.of(home),
              type -> {
                type.withFlags(ClassFile.ACC_PUBLIC | ClassFile.ACC_FINAL);
                pieces.forEach(piece -> method(type, home, piece, constants));
                constants.declare(type);
              });
      symbols.loader.add(home, code, constants.values);
    }
    return new LoadedCode(symbols.layout, symbols.loader, name, symbols.homes, symbols.lines);
  }

  @CanIgnoreReturnValue
  private ClassDesc place(Piece piece, int statements) {
    if (filled + statements > STATEMENTS_PER_CLASS) {
      classes.add(new ArrayList<>());
      filled = 0;
    }
    filled += statements + 1;
    classes.getLast().add(piece);
    ClassDesc home = ClassDesc.of(name + "$" + (classes.size() - 1));
    homes.put(piece, home);
    return home;
  }

  private void method(ClassBuilder type, String home, Piece piece, Constants constants) {
    Body body = symbols.layout.bodies().get(piece.body());
    String whole = LoadedCode.methodName(body, piece.body());
    String method = piece.part() < 0 ? whole : whole + "_" + piece.part();
    MethodTypeDesc partType =
        MethodTypeDesc.of(
            ConstantDescs.CD_int,
            symbols.self,
            Symbols.FRAME,
            ConstantDescs.CD_int,
            ConstantDescs.CD_int);
    type.withMethodBody(
        method,
        piece.part() < 0 ? symbols.types.get(piece.body()) : partType,
        FLAGS,
        builder -> {
          MethodCode code = new MethodCode(builder, symbols, constants, body, piece.split());
          if (piece.part() >= 0) {
            code.part(piece.part());
          } else if (piece.split().isDriven()) {
            code.driver(
                part -> requireNonNull(homes.get(new Piece(piece.body(), piece.split(), part))),
                whole,
                partType);
          } else {
            code.whole();
          }
          symbols.lines.put(
              home + "." + method, new LoadedCode.Lines(body.signature(), code.sites()));
        });
  }
}
