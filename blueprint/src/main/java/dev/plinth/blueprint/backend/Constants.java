package dev.plinth.blueprint.backend;

import dev.plinth.blueprint.runtime.ScriptLoader;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The objects that one generated class uses, each in a static final field that HotSpot can fold.
 */
final class Constants {
  private static final MethodTypeDesc FETCH =
      MethodTypeDesc.of(ConstantDescs.CD_Object.arrayType(), ConstantDescs.CD_Class);
  private static final int FIELDS = 500;

  final List<Object> values = new ArrayList<>();
  private final IdentityHashMap<Object, Integer> indices = new IdentityHashMap<>();
  private final ClassDesc owner;

  Constants(ClassDesc owner) {
    this.owner = owner;
  }

  /** Pushes a value as an Object. */
  void load(CodeBuilder code, Object value) {
    int index = indices.computeIfAbsent(value, _ -> values.size());
    if (index == values.size()) {
      values.add(value);
    }
    if (index < FIELDS) {
      code.getstatic(owner, "c" + index, ConstantDescs.CD_Object);
    } else {
      code.getstatic(owner, "all", FETCH.returnType()).loadConstant(index).aaload();
    }
  }

  void declare(ClassBuilder type) {
    int flags = ClassFile.ACC_STATIC | ClassFile.ACC_FINAL | ClassFile.ACC_PRIVATE;
    int fields = Math.min(FIELDS, values.size());
    type.withField("all", FETCH.returnType(), flags);
    IntStream.range(0, fields)
        .forEach(i -> type.withField("c" + i, ConstantDescs.CD_Object, flags));
    type.withMethodBody(
        ConstantDescs.CLASS_INIT_NAME,
        ConstantDescs.MTD_void,
        ClassFile.ACC_STATIC,
        code -> {
          code.ldc(owner)
              .invokestatic(ClassDesc.of(ScriptLoader.class.getName()), "constantsOf", FETCH);
          for (int i = 0; i < fields; i++) {
            code.dup().loadConstant(i).aaload().putstatic(owner, "c" + i, ConstantDescs.CD_Object);
          }
          code.putstatic(owner, "all", FETCH.returnType()).return_();
        });
  }
}
