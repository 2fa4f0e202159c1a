package dev.plinth.porting.verify;

import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;

import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Instruction;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LookupSwitchInstruction;
import java.lang.classfile.instruction.ReturnInstruction;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.HashSet;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.function.BiConsumer;

/**
 * Follows a jar's own calls into its embedded libraries, for the classes that those cannot do
 * without. A library often refers to others that are optional, so only what it does on every call
 * counts: nothing that a branch may skip, or whose failure to link is caught.
 */
final class LibraryCalls {
  private static final Set<String> GUARDS =
      Set.of(
          "java/lang/Throwable",
          "java/lang/Error",
          "java/lang/LinkageError",
          "java/lang/NoClassDefFoundError");

  private record Call(String owner, String name, String type) {}

  private final JarClasses classes;
  private final BiConsumer<String, String> needs;
  private final Set<Call> seen = new HashSet<>();
  private final Queue<Call> queue = new ArrayDeque<>();
  private final Set<String> loaded = new HashSet<>();

  /** The listener gets a library's class, and one from outside the jar that it needs. */
  LibraryCalls(JarClasses classes, BiConsumer<String, String> needs) {
    this.classes = classes;
    this.needs = needs;
  }

  /** Starts from all the methods of those classes that are the jar's own. */
  void follow(Collection<String> reached) {
    for (String name : reached) {
      if (!classes.isEmbedded(name)) {
        classes.find(name).ifPresent(own -> own.methods().forEach(method -> walk(name, method)));
      }
    }
    for (Call call; (call = queue.poll()) != null; ) {
      enter(call);
    }
  }

  private void enter(Call call) {
    for (String name : classes.ancestry(call.owner)) {
      Optional<MethodModel> method =
          classes.find(name).stream()
              .flatMap(model -> model.methods().stream())
              .filter(
                  own ->
                      own.methodName().equalsString(call.name)
                          && own.methodType().equalsString(call.type))
              .findFirst();
      if (method.isPresent()) {
        walk(name, method.get());
        return;
      }
    }
  }

  private void walk(String user, MethodModel method) {
    if (!(method.code().orElse(null) instanceof CodeAttribute code)) {
      return;
    }
    boolean library = classes.isEmbedded(user);
    int at = 0;
    int skippedTo = 0;
    for (CodeElement element : code) {
      if (element instanceof Instruction instruction) {
        if (at >= skippedTo && !isGuarded(code, at)) {
          if (instruction instanceof InvokeInstruction call) {
            String owner = call.owner().asInternalName();
            load(user, owner);
            add(new Call(owner, call.name().stringValue(), call.type().stringValue()));
          } else if (instruction instanceof FieldInstruction field) {
            load(user, field.owner().asInternalName());
          }
        }
        if (library) {
          skippedTo = Math.max(skippedTo, farthestJump(code, instruction));
        }
        at += instruction.sizeInBytes();
      }
    }
  }

  /** After a return or a switch, nothing counts as certain. */
  private static int farthestJump(CodeAttribute code, Instruction instruction) {
    return switch (instruction) {
      case BranchInstruction branch -> code.labelToBci(branch.target());
      case ReturnInstruction _, TableSwitchInstruction _, LookupSwitchInstruction _ ->
          code.codeLength();
      default -> 0;
    };
  }

  private static boolean isGuarded(CodeAttribute code, int at) {
    return code.exceptionHandlers().stream()
        .anyMatch(
            handler ->
                code.labelToBci(handler.tryStart()) <= at
                    && at < code.labelToBci(handler.tryEnd())
                    && handler
                        .catchType()
                        .filter(type -> GUARDS.contains(type.asInternalName()))
                        .isPresent());
  }

  private void load(String user, String used) {
    Optional<ClassModel> model = classes.find(used);
    if (model.isEmpty() && !used.startsWith("[") && classes.isEmbedded(user)) {
      needs.accept(user, used);
    } else if (model.isPresent() && loaded.add(used)) {
      model.get().superclass().ifPresent(above -> load(used, above.asInternalName()));
      model.get().interfaces().forEach(above -> load(used, above.asInternalName()));
      add(new Call(used, CLASS_INIT_NAME, "()V"));
    }
  }

  private void add(Call call) {
    if (seen.add(call)) {
      queue.add(call);
    }
  }
}
