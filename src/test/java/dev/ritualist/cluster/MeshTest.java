package dev.ritualist.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.hazelcast.config.Config;
import com.hazelcast.config.JoinConfig;
import com.hazelcast.spi.properties.ClusterProperty;
import com.hazelcast.spi.properties.HazelcastProperties;
import dev.ritualist.rules.Refused;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MeshTest {
    @Test
    void hazelcastLooksForNobodyButItsMembersAndListensOnlyWhereItIsTold() {
        Config config = Mesh.config(new Membership("127.0.0.1:5701", " 127.0.0.1:5701, 127.0.0.1:5702", 0), "test");
        HazelcastProperties properties = new HazelcastProperties(config);
        assertThat(List.of(
                        ClusterProperty.PHONE_HOME_ENABLED,
                        ClusterProperty.SOCKET_SERVER_BIND_ANY,
                        ClusterProperty.SOCKET_CLIENT_BIND_ANY))
                .noneMatch(properties::getBoolean);
        JoinConfig join = config.getNetworkConfig().getJoin();
        assertThat(join.getAutoDetectionConfig().isEnabled()).isFalse();
        assertThat(join.getMulticastConfig().isEnabled()).isFalse();
        assertThat(join.getTcpIpConfig().getMembers()).containsExactly("127.0.0.1:5701", "127.0.0.1:5702");
        assertThat(config.getNetworkConfig().isPortAutoIncrement()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.0.0.0:5701   | 127.0.0.1:5701 | private network
            [::]:5701      | 127.0.0.1:5701 | private network
            127.0.0.1:5701 | 0.0.0.0:5701   | private network
            127.0.0.1      | 127.0.0.1:5701 | --cluster-bind has
            127.0.0.1:5701 | 127.0.0.1:0    | --cluster-members has
            127.0.0.1:5701 |                | --cluster-members is missing
                           | 127.0.0.1:5701 | --cluster-bind is missing
            """)
    void aWrongAddressIsRefusedWithItsCause(String bind, String members, String cause) {
        assertThatThrownBy(new Membership(bind, members, 0)::require)
                .isInstanceOf(Refused.class)
                .hasMessageContaining(cause);
    }
}
