package dev.skep.processor;

import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeSpec;
import dev.skep.api.BytesIn;
import dev.skep.api.BytesOut;
import javax.lang.model.element.VariableElement;

/** Writes the methods that serialize and measure an aggregate's state. */
final class StateEmitter {
  /** Roughly an object's header and a few references to constants, in bytes. */
  private static final int OBJECT_SIZE = 16;

  private final OverloadModel overload;

  StateEmitter(OverloadModel overload) {
    this.overload = overload;
  }

  void addTo(TypeSpec.Builder type) {
    MethodSpec.Builder write = method("write").addParameter(BytesOut.class, "bytes");
    MethodSpec.Builder read = method("read").addParameter(BytesIn.class, "bytes");
    CodeBlock.Builder size =
        CodeBlock.builder().add("$L", OBJECT_SIZE + Long.BYTES * overload.stateFields.size());
    for (VariableElement field : overload.stateFields) {
      String value = "state." + field.getSimpleName();
      switch (field.asType().getKind()) {
        case BOOLEAN:
          write.addStatement("bytes.writeLong($L ? 1 : 0)", value);
          read.addStatement("$L = bytes.readLong() != 0", value);
          break;
        case INT:
          write.addStatement("bytes.writeLong($L)", value);
          read.addStatement("$L = bytes.readInt()", value);
          break;
        case LONG:
          write.addStatement("bytes.writeLong($L)", value);
          read.addStatement("$L = bytes.readLong()", value);
          break;
        case DOUBLE:
          write.addStatement("bytes.writeDouble($L)", value);
          read.addStatement("$L = bytes.readDouble()", value);
          break;
        default:
          write.addStatement("$L.writeTo(bytes)", value);
          read.addStatement("$L.readFrom(bytes)", value);
          size.add(" + $L.memorySize()", value);
      }
    }
    type.addMethod(write.build())
        .addMethod(read.build())
        .addMethod(
            method("memorySize")
                .returns(long.class)
                .addStatement("return $L", size.build())
                .build())
        .addMethod(
            method("addAndMeasure")
                .returns(long.class)
                .addStatement("add(state)")
                .addStatement("return memorySize(state)")
                .build());
  }

  private MethodSpec.Builder method(String name) {
    return BodyEmitter.override(name).addParameter(ClassName.get(overload.owner), "state");
  }
}
