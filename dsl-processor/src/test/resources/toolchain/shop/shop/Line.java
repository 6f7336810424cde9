package shop;

public record Line(String item, int quantity) {}
