package crm;

import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;

@Workflow(input = Mailing.Request.class)
public class Routing {
    @Step
    String route(@Key("account.region") String region) {
        return region;
    }
}
