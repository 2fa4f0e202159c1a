package dev.plinth.launcher.commands;

import dev.plinth.Engine;
import dev.plinth.command.HostCommand;
import dev.plinth.command.Invocation;
import dev.plinth.command.Result;
import dev.plinth.command.Table;
import dev.plinth.launcher.framework.EmbeddedFelix;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.ServiceReference;
import picocli.CommandLine;
import picocli.CommandLine.Parameters;

/** {@code services}. */
@CommandLine.Command(
    description = "List the services in the registry, with the bundle that gives each.",
    footer = "%nExample:%n  plinth services Toy")
final class ServicesCommand implements HostCommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "NAME",
      completionCandidates = BundleNames.Candidates.class,
      description = "A platform or a bundle; all by default.")
  @Nullable String name;

  record Service(long id, List<String> types, String name, String bundle) {}

  @Override
  public boolean needsHost() {
    return false;
  }

  @Override
  public Result run(Invocation invocation) {
    Engine engine = invocation.engine();
    List<Service> services = new ArrayList<>();
    for (Bundle bundle :
        name == null
            ? List.of(engine.service(EmbeddedFelix.class).context().getBundles())
            : BundleNames.find(engine, name)) {
      for (ServiceReference<?> service :
          Objects.requireNonNullElse(bundle.getRegisteredServices(), new ServiceReference<?>[0])) {
        List<String> types = List.of((String[]) service.getProperty(Constants.OBJECTCLASS));
        // Gogo's commands are registered as mere objects.
        if (!types.contains(Object.class.getName())) {
          services.add(
              new Service(
                  (Long) service.getProperty(Constants.SERVICE_ID),
                  types,
                  Objects.toString(service.getProperty("name"), ""),
                  BundleNames.of(bundle)));
        }
      }
    }
    Table table = new Table("ID", "BUNDLE", "SERVICE", "NAME");
    services.forEach(
        service ->
            table.row(service.id, service.bundle, String.join(", ", service.types), service.name));
    return Result.of(services, table::toString);
  }
}
