package dev.skep.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A call and its result, in SQL. It appears in the function's help and in the manifest. */
@Documented
@Repeatable(Example.List.class)
@Retention(RetentionPolicy.SOURCE)
@Target({ElementType.TYPE, ElementType.METHOD})
public @interface Example {
  /** The arguments, such as {@code "'a,b', ','"}. An aggregate's refer to {@link #columns}. */
  String args();

  /** For an aggregate, the names of the input columns, such as {@code "name, age"}. */
  String columns() default "";

  /** For an aggregate, the input rows, such as {@code {"'Li', 30", "'Wang', 25"}}. */
  String[] rows() default {};

  /** The result; for a table function, one entry per emitted row. */
  String[] result();

  /** Holds repeated examples. */
  @Documented
  @Retention(RetentionPolicy.SOURCE)
  @Target({ElementType.TYPE, ElementType.METHOD})
  @interface List {
    Example[] value();
  }
}
