package dev.plinth.porting.junit;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Runs {@code plinth platform conform}, and makes a test of each check. The method needs no body.
 *
 * {@snippet :
 * @PlatformConformance
 * void conforms() {}
 * }
 *
 * <p>A part that the platform lacks makes no test, and on a machine where it cannot run only the
 * bundle is tested. The installation is the one that the system property {@code plinth.home} names,
 * or else the one that this class comes from.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@TestTemplate
@ExtendWith(ConformanceExtension.class)
public @interface PlatformConformance {
  /** The platform's jar, or the folder of its classes and manifest. */
  String value() default "target/classes";
}
