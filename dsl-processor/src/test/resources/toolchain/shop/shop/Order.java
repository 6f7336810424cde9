package shop;

import java.util.List;
import org.jspecify.annotations.Nullable;

public record Order(String id, Customer customer, List<Line> lines, @Nullable String coupon) {}
