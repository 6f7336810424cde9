package crm;

import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;
import lombok.RequiredArgsConstructor;

@RequiredArgsConstructor
@Workflow(input = Mailing.Request.class)
public class Mailing {
    public record Request(Account account) {}

    private final String sender;

    @Step
    @Loop(items = "account.contacts")
    String sent(Contact contact, @Key("account.name") String name, @Key("account.active") boolean active) {
        return sender + contact.getEmail() + name + active;
    }

    static MailingFlow flow() {
        return new MailingFlow(new Mailing("shop"));
    }
}
