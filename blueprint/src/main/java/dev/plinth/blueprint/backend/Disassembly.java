package dev.plinth.blueprint.backend;

import static java.util.stream.Collectors.joining;

import dev.plinth.blueprint.runtime.LoadedCode;
import dev.plinth.command.Table;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Instruction;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.classfile.instruction.TableSwitchInstruction;
import java.lang.classfile.instruction.TypeCheckInstruction;
import java.util.Locale;
import java.util.Map;

/** Lists the instructions of a class's generated methods. */
public final class Disassembly {
  private Disassembly() {}

  public static String print(LoadedCode code) {
    StringBuilder out = new StringBuilder();
    for (Map.Entry<String, byte[]> file : code.classFiles().entrySet()) {
      out.append("class ").append(file.getKey()).append('\n');
      ClassFile.of().parse(file.getValue()).methods().forEach(method -> print(method, out));
    }
    return out.toString();
  }

  private static void print(MethodModel method, StringBuilder out) {
    CodeAttribute code = (CodeAttribute) method.code().orElseThrow();
    String type = method.methodTypeSymbol().displayDescriptor();
    out.append("  %s%s  // %s bytes\n".formatted(method.methodName(), type, code.codeLength()));
    int offset = 0;
    for (CodeElement element : code) {
      if (element instanceof Instruction instruction) {
        String opcode = instruction.opcode().name().toLowerCase(Locale.ROOT);
        String line = "  %6s: %s %s".formatted(offset, opcode, operand(instruction, code));
        out.append(line.stripTrailing()).append('\n');
        offset += instruction.sizeInBytes();
      }
    }
  }

  private static String operand(Instruction instruction, CodeAttribute code) {
    return switch (instruction) {
      case InvokeInstruction call ->
          call.owner().asSymbol().displayName()
              + "."
              + call.name()
              + call.typeSymbol().displayDescriptor();
      case FieldInstruction field -> field.name().stringValue();
      case BranchInstruction branch -> String.valueOf(code.labelToBci(branch.target()));
      case TableSwitchInstruction table ->
          table.cases().stream()
              .map(each -> each.caseValue() + ": " + code.labelToBci(each.target()))
              .collect(joining(", "));
      case ConstantInstruction.IntrinsicConstantInstruction _ -> "";
      case ConstantInstruction constant ->
          Table.printable(String.valueOf(constant.constantValue()));
      case LoadInstruction load when load.sizeInBytes() > 1 -> String.valueOf(load.slot());
      case StoreInstruction store when store.sizeInBytes() > 1 -> String.valueOf(store.slot());
      case TypeCheckInstruction cast -> cast.type().asSymbol().displayName();
      case NewObjectInstruction created -> created.className().asSymbol().displayName();
      default -> "";
    };
  }
}
