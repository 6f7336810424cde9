server:
  address: 127.0.0.1

spring:
  datasource:
    url: jdbc:sqlite:payouts.db
  sql:
    init:
      mode: always

stepwell:
  Payouts:
    pay:
      retry:
        max: 2
        backoff:
          initial: 100ms
