(
    name: "Bars",
    resources: [
        (name: "properties", kind: PropertyGroup([(name: "filled", kind: Vector2())]), binding: 0),
    ],
    passes: [(
        name: "Primary",
        vertex_shader: r#"
            layout(location = 0) in vec2 corner;

            void main() {
                vec2 filled = properties.filled;
                vec2 inner = filled.x < filled.y ? vec2(filled.x, -1.0) : vec2(-1.0, filled.y);
                float side = gl_InstanceID == 0 ? 1.0 : -1.0;
                gl_Position = vec4(mix(inner, vec2(1.0), corner) * side, 0.0, 1.0);
            }
        "#,
        fragment_shader: r#"
            out vec4 result;

            void main() {
                result = vec4(0.0, 0.0, 0.0, 1.0);
            }
        "#,
    )],
)
