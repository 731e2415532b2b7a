(
    name: "Capsules",
    resources: [(
        name: "properties",
        kind: PropertyGroup([
            (name: "viewProjection", kind: Matrix4()),
            (name: "pixel", kind: Float()),
        ]),
        binding: 0,
    )],
    passes: [(
        name: "Primary",
        vertex_shader: r#"
            layout(location = 0) in vec2 corner;
            layout(location = 1) in vec4 ends;
            layout(location = 2) in vec4 widthsAndOpacities;
            layout(location = 3) in float glow;
            layout(location = 4) in vec4 color;
            layout(location = 5) in vec4 glowColor;

            // From the segment's start: along it, and across it.
            out vec2 place;
            flat out vec2 lengthAndGlow;
            flat out vec4 pairs;
            flat out vec3 coreColor;
            flat out vec4 haloColor;

            void main() {
                // A bare path is one pixel wide and opaque.
                pairs = glow < 0.0 ? vec4(vec2(properties.pixel), 1.0, 1.0) : widthsAndOpacities;
                lengthAndGlow = vec2(max(distance(ends.xy, ends.zw), 1e-6), max(glow, 0.0));
                coreColor = color.rgb;
                haloColor = vec4(color.rgb * glowColor.rgb, glow > 0.0 ? glowColor.a : 0.0);

                vec2 along = (ends.zw - ends.xy) / lengthAndGlow.x;
                // The last of the glow is under half of a colour's least step, so it is left out.
                float reach = max(pairs.x, pairs.y) / 2.0 + lengthAndGlow.y * 0.85 + properties.pixel;
                place = mix(vec2(-reach), vec2(lengthAndGlow.x + reach, reach), corner);
                vec2 world = ends.xy + along * place.x + vec2(along.y, -along.x) * place.y;
                vec4 clip = properties.viewProjection * vec4(world, 0.0, 1.0);
                gl_Position = vec4(clip.xy, 0.0, clip.w);
            }
        "#,
        fragment_shader: r#"
            in vec2 place;
            flat in vec2 lengthAndGlow;
            flat in vec4 pairs;
            flat in vec3 coreColor;
            flat in vec4 haloColor;

            out vec4 result;

            void main() {
                float along = clamp(place.x / lengthAndGlow.x, 0.0, 1.0);
                float away = distance(place, vec2(along * lengthAndGlow.x, 0.0));
                float width = mix(pairs.x, pairs.y, along);
                float opacity = mix(pairs.z, pairs.w, along);

                // A core thinner than a pixel is drawn a pixel wide, and fainter.
                float pixels = width / properties.pixel;
                float core = clamp(max(pixels, 1.0) / 2.0 + 0.5 - away / properties.pixel, 0.0, 1.0);
                core *= min(pixels, 1.0);

                // A tight bright sheath inside a wide soft haze. Thin paths glow less.
                float near = clamp(1.0 - (away - width / 2.0) / max(lengthAndGlow.y, 1e-6), 0.0, 1.0);
                float haze = near * near * near;
                float sheath = haze * haze * haze * haze;
                float halo = (0.55 * haze + 0.45 * sheath) * haloColor.a * min(0.35 + width * 33.0, 1.0);

                result = mix(vec4(haloColor.rgb * halo, halo * 0.45), vec4(coreColor, 1.0), core) * opacity;
            }
        "#,
    )],
)
