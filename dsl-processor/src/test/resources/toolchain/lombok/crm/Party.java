package crm;

import lombok.Getter;

public class Party {
    @Getter
    private String name;
}
