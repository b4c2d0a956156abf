package dev.ritualist.gateway;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProxiesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            # trusted               | peer        | X-Forwarded-For                     | client
                                    | 127.0.0.1   | 203.0.113.7                         | 127.0.0.1
            127.0.0.1               | 127.0.0.1   | 203.0.113.7                         | 203.0.113.7
            127.0.0.1               | 192.0.2.1   | 203.0.113.7                         | 192.0.2.1
            127.0.0.1               | 127.0.0.1   | 192.0.2.66, 203.0.113.7             | 203.0.113.7
            127.0.0.1               | 127.0.0.1   | 192.0.2.66;203.0.113.7              | 203.0.113.7
            127.0.0.1               | 127.0.0.1   | 127.0.0.1, 203.0.113.7              | 203.0.113.7
            127.0.0.1, 10.0.0.0/8   | 127.0.0.1   | 192.0.2.66, 203.0.113.7, 10.200.0.1 | 203.0.113.7
            127.0.0.1 ::1           | ::1         | 2001:db8::7                         | 2001:db8::7
            fd00::/8                | fd12::1     | 203.0.113.7                         | 203.0.113.7
            fd00::/8                | fe12::1     | 203.0.113.7                         | fe12::1
            ::/0                    | 192.0.2.1   | 203.0.113.7                         | 192.0.2.1
            0.0.0.0/0               | 2001:db8::1 | 203.0.113.7                         | 2001:db8::1
            127.0.0.1               | 127.0.0.1   | 192.0.2.66, localhost               | 127.0.0.1
            127.0.0.1               | 127.0.0.1   | ''                                  | 127.0.0.1
            """)
    void theClientIsTheLastHopThatNoTrustedProxyVouchesPast(String trusted, String peer, String headers, String client)
            throws UnknownHostException {
        assertThat(Proxies.at(trusted).client(InetAddress.getByName(peer), List.of(headers.split(";", -1))))
                .isEqualTo(InetAddress.getByName(client));
    }

    @ParameterizedTest
    @ValueSource(strings = {"nginx", "true", "10.0.0.0/33", "10.0.0.0/", "10.0.0.0/-1", "::1/129", "10.0.0"})
    void anythingButAnAddressOrARangeIsNamed(String entry) {
        assertThatThrownBy(() -> Proxies.at("127.0.0.1, " + entry)).hasMessageContaining("not \"" + entry + "\"");
    }
}
