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
import java.util.Optional;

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

        @Step
        int otherType(String two, int id);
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

        @Step
        int pathFromVoid(@Key("nothing.name") String name); // expect: void-key

        @Step
        int whole(Ticket ticket); // expect: unknown-key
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

    @Workflow(input = Ticket.class)
    interface Conditions {
        boolean yes();

        @Step(when = "yes")
        int wanted();

        @Step(unless = "yes")
        int unwanted(int wanted); // expect: absent-key

        @Step(value = "price", when = "yes")
        int listed(int unwanted); // expect: absent-key

        @Step(value = "price", unless = "yes")
        int quoted(Optional<Integer> price); // expect: key-below

        @Step(value = "sizes", when = "yes")
        @Loop(items = "comments")
        int exact(String comment);

        @Step(value = "sizes", unless = "yes")
        @Loop(items = "comments", tolerate = "1")
        int rough(String comment);

        @Step
        int total(List<Integer> sizes); // expect: partial-key
    }

    /**
     * Compiles only if the classes of broken workflows have the signatures that were meant. Naming them here also makes
     * Eclipse's compiler start over, after which a parameter no longer knows its method.
     */
    default int useTheStubs(Keys_OutputFlow output, Keys_TypesFlow.NumberNode mismatch, Keys_UnknownFlow.FarOffNode unknown) {
        int signatures = output.run() + unknown.run("password");
        return signatures + (int) mismatch.run(1);
    }

    default int useTheNameOfTheMethod(Keys_BadNamesFlow.Result result) {
        return result.one().value();
    }
}
