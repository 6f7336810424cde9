package crm;

import java.util.List;
import lombok.Data;
import lombok.EqualsAndHashCode;

@Data
@EqualsAndHashCode(callSuper = true)
public class Account extends Party {
    private List<Contact> contacts;
    private boolean active;

    /** Has a getter too, which a path must choose in either order. */
    String region;
}
