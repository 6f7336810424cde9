package dev.stepwell.benchmarks.contenders;

import dev.stepwell.benchmarks.work.Input;
import dev.stepwell.benchmarks.work.Page;
import dev.stepwell.benchmarks.work.Service;
import dev.stepwell.benchmarks.work.Solutions;
import dev.stepwell.benchmarks.work.Task;
import dev.stepwell.benchmarks.work.Workload;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Hand-written code that also does what Stepwell promises and a retry library does not. It has no engine, so it shows how
 * much of Stepwell's time those promises take, where Stepwell is not twice as fast as a peer.
 */
public final class Floor implements Solutions {

    private record LoopResult(List<Object> items, List<Object> values, long attempts) {}

    private final Service service;
    private final HandWritten plain;

    /** What a failure would hand to its caller, so that it must really be made. */
    @Nullable
    Object kept;

    public Floor(Service service) {
        this.service = service;
        this.plain = new HandWritten(service);
    }

    @Override
    public @Nullable Task task(Workload workload) {
        return switch (workload) {
            case ITEMS, NODES -> input -> each(input, plain::length);
            case POLLING -> this::poll;
            case PAGING -> this::pages;
            case SUBFLOWS -> input -> each(input, item -> pair(item));
            case BRANCHES -> input -> each(input, item -> choice(item));
            case FAILING -> input -> reserve(input, false);
            case UNDO -> input -> reserve(input, true);
            default -> null;
        };
    }

    private List<Object> each(Input input, Function<String, Object> call) {
        Object[] items = input.items().toArray();
        Object[] values = new Object[items.length];
        for (int i = 0; i < items.length; i++) {
            values[i] = unlessInterrupted(call.apply((String) items[i]));
        }
        return keep(new LoopResult(Arrays.asList(items), Arrays.asList(values), items.length)).values;
    }

    private Object pair(String item) {
        return plain.next(unlessInterrupted(plain.length(item)));
    }

    private Object choice(String item) {
        return unlessInterrupted(Service.isMarked(item)) ? plain.next(0) : plain.length(item);
    }

    private Object poll(Input input) {
        int calls = 0;
        boolean done = false;
        while (!done && calls++ < Input.MAX) {
            done = unlessInterrupted(plain.pollOnce(input));
        }
        return keep(new LoopResult(List.of(), List.of(done), calls)).values.get(0);
    }

    private Object pages(Input input) {
        List<Object> pages = new ArrayList<>();
        Page page = null;
        while ((page == null || !page.last()) && pages.size() < Input.MAX) {
            int after = page == null ? 0 : page.number();
            page = unlessInterrupted(plain.retry(() -> service.page(after, input.count())));
            pages.add(page);
        }
        return keep(new LoopResult(List.of(), pages, pages.size())).values;
    }

    private Object reserve(Input input, boolean undo) {
        Object[] items = input.items().toArray();
        Integer[] values = new Integer[items.length];
        int done = 0;
        try {
            for (; done < items.length; done++) {
                values[done] = unlessInterrupted(plain.reserve((String) items[done]));
            }
            return Arrays.asList(values);
        } catch (Service.Unavailable e) {
            for (int i = done - 1; undo && i >= 0; i--) {
                service.release(unlessInterrupted(values[i]));
            }
            kept = new IllegalStateException("run " + UUID.randomUUID() + " failed at index " + done, e);
            return Task.FAILED;
        }
    }

    private <T> T keep(T result) {
        kept = result;
        return result;
    }

    private static <T> T unlessInterrupted(T value) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        return value;
    }
}
