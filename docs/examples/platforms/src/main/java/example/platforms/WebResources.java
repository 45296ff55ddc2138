package example.platforms;

import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** TeaVM packs only the resources that it is told of. Of the libraries, Kroz and Lily have any. */
public final class WebResources implements ResourcesPolicy {
  @Override
  public String[] supplyResources(Collection<? extends String> classes) {
    return new String[] {
      "dev/tickstate/kroz/sets/lantern.kroz",
      "dev/tickstate/kroz/sets/furnace.kroz",
      "dev/tickstate/kroz/texts/en.properties",
      "dev/tickstate/kroz/texts/de.properties",
      "dev/tickstate/lily/texts_en.properties",
      "dev/tickstate/lily/texts_de.properties",
      "dev/tickstate/lily/boss/hunter-rematch.yaml",
      "dev/tickstate/lily/boss/witch-rematch.yaml",
      "dev/tickstate/lily/boss/merc-rematch.yaml",
      "dev/tickstate/lily/boss/goddess-rematch.yaml"
    };
  }
}
