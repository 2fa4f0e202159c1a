package dev.plinth.it.host;

import static org.ops4j.pax.exam.CoreOptions.bundle;
import static org.ops4j.pax.exam.CoreOptions.frameworkProperty;
import static org.ops4j.pax.exam.CoreOptions.systemPackages;

import dev.plinth.testing.Checkout;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import org.apache.felix.framework.FrameworkFactory;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.ops4j.pax.exam.ExamSystem;
import org.ops4j.pax.exam.Option;
import org.ops4j.pax.exam.TestAddress;
import org.ops4j.pax.exam.TestContainer;
import org.ops4j.pax.exam.TestProbeBuilder;
import org.ops4j.pax.exam.nat.internal.NativeTestContainer;
import org.ops4j.pax.exam.spi.PaxExamRuntime;
import org.osgi.framework.BundleContext;

/**
 * Runs each Jupiter test inside a probe bundle, in a fresh stock Felix under Pax Exam. The engine's
 * jars are ordinary bundles there. A test takes the probe's {@link BundleContext} as its parameter.
 */
public final class PaxExam implements InvocationInterceptor, ParameterResolver {
  private static final List<String> ENGINE =
      List.of(
          "picocli",
          "gson",
          "org.apache.felix.log",
          "plinth-engine-core",
          "plinth-engine-commands",
          "plinth-engine-config",
          "plinth-shader-platforms");

  @Override
  public void interceptTestMethod(
      Invocation<Void> outside, ReflectiveInvocationContext<Method> test, ExtensionContext context)
      throws Throwable {
    outside.skip();
    List<Option> options = new ArrayList<>();
    ENGINE.forEach(
        jar ->
            options.add(
                bundle(Checkout.installation().resolve("lib/" + jar + ".jar").toUri().toString())));
    options.add(
        systemPackages(
            "org.slf4j;version=1.7.36",
            "dev.plinth.testing",
            "org.assertj.core.api",
            "org.assertj.core.api.iterable"));
    options.add(frameworkProperty("felix.bootdelegation.implicit").value("false"));
    System.setProperty("pax.exam.logging", "none");
    ExamSystem system = PaxExamRuntime.createTestSystem(options.toArray(Option[]::new));
    TestProbeBuilder probe = system.createProbe();
    TestAddress address = probe.addTest(test.getTargetClass(), test.getExecutable().getName());
    TestContainer container = new NativeTestContainer(system, new FrameworkFactory());
    container.start();
    try {
      container.installProbe(probe.build().getStream());
      container.call(address);
    } finally {
      container.stop();
    }
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == BundleContext.class;
  }

  /** The real context exists only inside the container. */
  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    return null;
  }
}
