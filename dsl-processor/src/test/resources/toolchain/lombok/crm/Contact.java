package crm;

import lombok.Builder;
import lombok.Value;

@Value
@Builder
public class Contact {
    String email;
}
