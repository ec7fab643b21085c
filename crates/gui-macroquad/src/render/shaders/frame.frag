// A plate with round holes: data is its half size, the size of a cell and the margin.
void main() {
    float cell = data.z;
    vec2 inner = data.xy - data.w;
    vec2 index = floor((clamp(place, 0.5 - inner, inner - 0.5) + inner) / cell);
    vec2 at = place + inner - (index + 0.5) * cell;
    float from_hole = length(at) - 0.405 * cell;
    float gap = box_distance(place, data.xy, 0.24 * cell);

    float lip = 1.0 - smoothstep(0.0, 0.055 * cell, from_hole);
    float edge = 1.0 - smoothstep(0.0, 0.05 * cell, -gap);
    float down = place.y / data.y;
    float light = 1.0 - 0.1 * down + lip * (0.3 * at.y / (0.42 * cell) - 0.1) - 0.2 * edge * down;
    vec4 plate = vec4(colour.rgb * light, coverage(gap));

    // The plate throws a shadow through each hole, on whatever is behind it.
    float shadow = smoothstep(0.33 * cell, 0.46 * cell, length(at - vec2(0.0, 0.045 * cell)));
    float solid = coverage(-from_hole);
    float alpha = mix(0.38 * shadow, plate.a, solid);
    gl_FragColor = vec4(plate.rgb * solid * plate.a / max(alpha, 0.001), alpha);
}
