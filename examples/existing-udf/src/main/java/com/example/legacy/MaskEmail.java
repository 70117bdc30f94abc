package com.example.legacy;

import org.apache.hadoop.hive.ql.exec.Description;
import org.apache.hadoop.hive.ql.exec.UDFArgumentException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentLengthException;
import org.apache.hadoop.hive.ql.exec.UDFArgumentTypeException;
import org.apache.hadoop.hive.ql.metadata.HiveException;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.PrimitiveObjectInspectorFactory;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.StringObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.primitive.VoidObjectInspector;
import org.apache.hadoop.io.Text;

/** A function written on Hive's API alone. */
@Description(name = "mask_email", value = "_FUNC_(address) - Hides what comes before the @.")
public class MaskEmail extends GenericUDF {
  private transient StringObjectInspector inspector;

  @Override
  public ObjectInspector initialize(ObjectInspector[] arguments) throws UDFArgumentException {
    if (arguments.length != 1) {
      throw new UDFArgumentLengthException("mask_email takes one argument");
    }
    if (arguments[0] instanceof StringObjectInspector) {
      inspector = (StringObjectInspector) arguments[0];
    } else if (!(arguments[0] instanceof VoidObjectInspector)) {
      throw new UDFArgumentTypeException(0, "mask_email takes a string");
    }
    return PrimitiveObjectInspectorFactory.writableStringObjectInspector;
  }

  @Override
  public Object evaluate(DeferredObject[] arguments) throws HiveException {
    Object value = arguments[0].get();
    if (value == null) {
      return null;
    }
    String address = inspector.getPrimitiveJavaObject(value);
    int at = address.lastIndexOf('@');
    return at < 0 ? null : new Text("***" + address.substring(at));
  }

  @Override
  public String getDisplayString(String[] children) {
    return getStandardDisplayString("mask_email", children);
  }
}
