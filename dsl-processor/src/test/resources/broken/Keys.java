package broken;

import dev.stepwell.dsl.Key;
import dev.stepwell.dsl.Loop;
import dev.stepwell.dsl.Nodes;
import dev.stepwell.dsl.OnMax;
import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Until;
import dev.stepwell.dsl.Workflow;
import dev.stepwell.runtime.Outcome;
import java.util.List;

interface Keys {
    record Ticket(String id, List<String> comments, Author author) {}

    record Author(String name) {}

    @Workflow(input = Ticket.class)
    interface Unknown {
        @Step("scores")
        @Loop(items = "coments", max = 500) // expect: unknown-key
        int analyze(String comment);

        @Step
        int letterCase(String ID); // expect: unknown-key

        @Step
        int farOff(String password); // expect: unknown-key

        @Step
        int byMethod(List<Integer> analyze); // expect: unknown-key

        @Step
        int aliased(@Key("ids") String text); // expect: unknown-key

        @Step
        int belowTheFaults(List<Integer> scores, int letterCase, int farOff);
    }

    interface Unnamed {
        @Step
        String fetchUser();

        @Step
        int greet(String user); // expect: unknown-key
    }

    interface Order {
        @Step
        int first(int second); // expect: key-below

        @Step
        int second(int second); // expect: key-below
    }

    @Workflow(input = Ticket.class)
    interface Twice {
        @Step("id") // expect: duplicate-key
        int one();

        @Step
        int two();

        @Step("two") // expect: duplicate-key
        String three();

        @Step
        int eitherType(int two, String id);
    }

    interface BadNames {
        @Step("job id") // expect: bad-name
        int one();

        @Step
        int two(int jobId, @Key("one..x") int x); // expect: bad-name
    }

    @Workflow(input = Ticket.class)
    interface Types {
        @Step
        long number(int id); // expect: type-mismatch

        @Step
        int narrower(int number); // expect: type-mismatch

        @Step
        @Loop(items = "comments")
        int item(Integer comment); // expect: type-mismatch

        @Step
        int notTheList(int item); // expect: type-mismatch

        @Step
        int wrongFullRead(Outcome<Integer> item); // expect: type-mismatch

        @Step
        java.util.Date date();

        @Step
        int sameSimpleName(Other.Date date); // expect: type-mismatch

        @Step
        int path(@Key("author.nme") String name); // expect: unknown-member

        @Step
        void nothing();

        @Step
        int readsVoid(Object nothing); // expect: void-key
    }

    interface Other {
        class Date {}
    }

    @Workflow(input = Ticket.class)
    interface Incomplete {
        @Step(optional = true)
        Author maybe();

        @Step
        int plain(Author maybe); // expect: absent-key

        @Step
        int asObject(Object maybe); // expect: absent-key

        @Step
        int onPath(@Key("maybe.name") String name); // expect: absent-key

        @Step
        @Loop(items = "comments", tolerate = "5%")
        int some(String comment);

        @Step
        int all(List<Integer> some); // expect: partial-key

        @Step
        @Loop(items = "some")
        int successes(int one);

        @Step
        @Until(value = "done", onMax = OnMax.CONTINUE, collect = true)
        int polled();

        boolean done(int value);

        @Step
        @Loop(items = "polled") // expect: partial-key
        int overPolls(int one);

        @Step(always = true)
        void audit(String id, int plain); // expect: always-reads-value
    }

    @Workflow(input = Ticket.class)
    interface Accidents {
        @Step
        @Loop(items = "comments")
        int item(String id); // expect: shadowed-key

        @Step
        @Until("done")
        String poll();

        boolean done(String id); // expect: shadowed-key
    }

    interface Pairs {
        boolean yes();

        @Step(value = "price", when = "yes")
        int one();

        @Step(value = "price", unless = "yes")
        String other(); // expect: type-mismatch

        @Step(value = "again", when = "yes")
        int third(long price);

        @Step(value = "again", when = "yes") // expect: duplicate-key
        int fourth();
    }

    @Workflow(output = "totl") // expect: bad-output
    interface Output {
        @Step
        int total();
    }

    @Nodes
    interface Alone {
        @Step
        int path(@Key("author.name") String name); // expect: unknown-key
    }
}
