package dev.stepwell.jdbc;

import java.util.List;

/** The input of most test workflows. */
record Items(List<String> items) {
    static Items of(String... items) {
        return new Items(List.of(items));
    }
}
