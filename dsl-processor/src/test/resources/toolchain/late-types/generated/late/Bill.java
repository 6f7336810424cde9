package late;

public record Bill(java.util.List<Invoice> invoices) {}
