package dev.stepwell.samples.recipes;

import dev.stepwell.dsl.Step;
import dev.stepwell.dsl.Workflow;

/** Asks two services at the same time, under one deadline. */
@Workflow(input = Trip.Destination.class, deadline = "10s")
public record Trip(Api<String, Integer> flights, Api<String, Integer> hotels) {
    public record Destination(String city) {}

    @Step(parallel = "prices")
    int flight(String city) throws Exception {
        return flights.call(city);
    }

    @Step(parallel = "prices")
    int hotel(String city) throws Exception {
        return hotels.call(city);
    }

    @Step
    int total(int flight, int hotel) {
        return flight + hotel;
    }
}
