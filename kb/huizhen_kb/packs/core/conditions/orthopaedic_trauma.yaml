clavicle_fracture:
  name: {zh: 锁骨骨折, en: Clavicle fracture}
  zh: [锁骨~骨折, 锁骨~(中断|不连续)]
  en: [broken collarbone, clavicular fracture]
  icd10: S42.0
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [5, 60], male: 2, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury]
    usual: [clavicle_pain, clavicle_tenderness, shoulder_restriction, shoulder_pain, fall, shoulder_injury,
      clavicle_swelling, displaced_fracture]
    often: [clavicle_deformity, supports_arm, traffic_accident, arm_restriction, bruising, bony_crepitus,
      movement_worse]
    sometimes: [sports_injury, fall_on_outstretched_hand, abrasion, head_injury, chest_pain, severe_pain, constant,
      rest_better, leukocytosis, shoulder_swelling, shoulder_deformity]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, low_bone_density, sharp_pain, distending_pain, direct_blow,
      fall_from_height, arm_numbness, neck_pain]
    against: [square_shoulder, elastic_fixation]
  ask: [clavicle_tenderness, bony_crepitus, supports_arm]
  workup: {first_line: [limb_xray], advanced: [bone_ct, chest_xray], decisive: [limb_xray]}
  picture:
    zh: 骑车或跌倒时肩部着地，锁骨处疼痛、肿胀、隆起畸形，肩关节活动受限，健手托肘、头偏向患侧，局部压痛，可触及骨擦感，X线见锁骨骨质断裂、断端移位。
    en: After falling on the shoulder, often from a bicycle, the patient supports the arm and has pain, swelling and a tender bump with crepitus over the collarbone. The shoulder droops and a radiograph shows a displaced midshaft break.
proximal_humerus_fracture:
  name: {zh: 肱骨近端骨折, en: Proximal humerus fracture}
  zh: [肱骨(外科颈|大结节|上段|上端|近段|头|解剖颈|近端)~(骨折|中断|不连续)]
  en: [fracture~(proximal humerus|surgical neck|greater tuberosity),
    (humeral neck|surgical neck|proximal humeral) fracture]
  parents: [upper_arm_fracture, shoulder_fracture]
  icd10: S42.2
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [55, 90], male: 0.5, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, shoulder_pain]
    usual: [shoulder_restriction, shoulder_swelling, shoulder_tenderness, fall, shoulder_injury, upper_arm_fracture,
      displaced_fracture]
    often: [bruising, upper_arm_pain, upper_arm_swelling, upper_arm_tenderness, arm_restriction, axial_percussion_pain,
      bony_crepitus, movement_worse]
    sometimes: [fall_on_outstretched_hand, shoulder_deformity, supports_arm, traffic_accident, low_bone_density,
      arm_numbness, severe_pain, constant, abrasion, rest_better, leukocytosis]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, sharp_pain, distending_pain, direct_blow, fall_from_height,
      sports_injury]
    against: [square_shoulder, elastic_fixation, dugas_sign]
  risks: {osteoporosis: 3}
  ask: [shoulder_tenderness, bony_crepitus, square_shoulder]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 老年人跌倒时肩部或手着地，肩部及上臂上段肿胀疼痛，大片瘀斑，不能抬臂，肩部压痛、纵向叩击痛，肩部外形仍饱满，X线见肱骨外科颈或大结节骨质断裂。
    en: An older woman falls on the shoulder or hand and cannot raise the arm. The shoulder and top of the arm are swollen and tender with bruising tracking downwards, and films show a break through the surgical neck or tuberosity.
humeral_shaft_fracture:
  name: {zh: 肱骨干骨折, en: Humeral shaft fracture}
  zh: [肱骨(干|中段|中下段|中上段|下段)~(骨折|中断|不连续)]
  en: [(midshaft|mid shaft) (humerus|humeral) fracture, fracture~(humeral shaft|shaft of humerus)]
  parents: [upper_arm_fracture]
  icd10: S42.3
  specialties: [orthopaedics]
  urgency: emergency
  prior: {band: uncommon, peak_age: [18, 75], male: 1.3, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, upper_arm_pain, upper_arm_fracture]
    usual: [upper_arm_swelling, upper_arm_tenderness, upper_arm_deformity, upper_arm_restriction, bony_crepitus,
      displaced_fracture]
    often: [fall, upper_arm_injury, axial_percussion_pain, angulation, movement_worse]
    sometimes: [wrist_drop, first_web_numbness, limb_shortening, traffic_accident, direct_blow, bruising,
      shoulder_restriction, elbow_restriction, severe_pain, constant, abrasion, rest_better, leukocytosis]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, low_bone_density, sharp_pain, distending_pain, fall_from_height,
      sports_injury]
  ask: [upper_arm_deformity, bony_crepitus, wrist_drop]
  workup: {first_line: [limb_xray], advanced: [bone_ct, emg], decisive: [limb_xray]}
  picture:
    zh: 摔伤、撞击或掰手腕后上臂中段疼痛肿胀、成角短缩畸形，有反常活动和骨擦感，可伴垂腕、虎口区麻木，X线见肱骨中段骨质连续性中断。
    en: A blow, fall or arm wrestling leaves the middle of the upper arm painful, swollen, bent and abnormally mobile. Wrist drop and a numb first web space may follow, and a radiograph shows a spiral or transverse break of the humerus.
  sources: [nhc-cp2019-192-dx]
supracondylar_humerus_fracture:
  name: {zh: 肱骨髁上及髁部骨折, en: Supracondylar or condylar humerus fracture}
  zh: [肱骨(髁上|髁间|髁|外髁|内髁|内上髁|远端|下端)~(骨折|中断|不连续), 髁上骨折]
  en: [supracondylar fracture, distal (humerus|humeral) fracture, lateral condyle fracture]
  parents: [elbow_fracture, upper_arm_fracture]
  icd10: S42.4
  specialties: [orthopaedics, paediatrics]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [2, 12], male: 1.5, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, elbow_pain]
    usual: [elbow_swelling, elbow_restriction, elbow_tenderness, fall, upper_arm_fracture, displaced_fracture]
    often: [elbow_deformity, fall_on_outstretched_hand, elbow_injury, bruising, fat_pad_sign, bony_crepitus,
      movement_worse]
    sometimes: [infant_crying, hand_numbness, weak_radial_pulse, upper_arm_pain, supports_arm, fall_from_height,
      tense_compartment, severe_pain, constant, traffic_accident, abrasion, rest_better, leukocytosis]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, low_bone_density, sharp_pain, distending_pain, direct_blow,
      sports_injury]
    against: [elbow_triangle_disrupted, elastic_fixation, arm_traction, dinner_fork_deformity, wrist_deformity]
  ask: [elbow_triangle_disrupted, weak_radial_pulse, hand_numbness, bony_crepitus]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 儿童跌倒时手掌撑地，肘部迅速肿胀疼痛、向后突出呈半屈位，哭闹不敢活动，肘上方压痛有骨擦感，肘后三角关系正常，X线见肱骨远端骨质断裂。
    en: A child falls from a climbing frame on an outstretched hand and has a very swollen, painful, deformed elbow held half flexed. Tenderness lies just above the joint, and films show a raised fat pad and a break of the lower humerus.
  sources: [nhc-cp2019-193-dx]
olecranon_fracture:
  name: {zh: 尺骨鹰嘴骨折, en: Olecranon fracture}
  zh: [(鹰嘴|尺骨近端)~(骨折|中断|不连续)]
  en: [fracture~olecranon]
  parents: [elbow_fracture]
  icd10: S52.0
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [20, 80], requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, elbow_pain]
    usual: [elbow_swelling, elbow_tenderness, elbow_restriction, elbow_injury, fall, displaced_fracture]
    often: [palpable_gap, bruising, bony_crepitus, movement_worse]
    sometimes: [elbow_deformity, elbow_triangle_disrupted, abrasion, traffic_accident, direct_blow, ulnar_numbness,
      forearm_fracture, severe_pain, constant, rest_better, leukocytosis]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, low_bone_density, sharp_pain, distending_pain, fall_from_height,
      sports_injury]
    against: [elastic_fixation, dinner_fork_deformity, wrist_deformity]
  ask: [elbow_injury, palpable_gap, elbow_restriction]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 成人跌倒时肘后直接着地，肘后肿胀疼痛、皮下瘀斑，不能主动伸肘，肘尖压痛，可触及凹陷和骨擦感，X线见尺骨近端骨折块向上分离。
    en: An adult lands directly on the point of the elbow, which is swollen, bruised and tender with a gap under the skin. The elbow cannot be straightened against gravity and a lateral film shows the tip of the ulna pulled away.
  sources: [nhc-cp2019-185-dx]
radial_head_fracture:
  name: {zh: 桡骨头骨折, en: Radial head fracture}
  zh: [桡骨(小头|头|颈|近端)~(骨折|中断|不连续)]
  en: [fracture~radial (head|neck)]
  parents: [elbow_fracture]
  icd10: S52.1
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [20, 60], requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, elbow_pain]
    usual: [radial_head_tenderness, forearm_rotation_limited, elbow_restriction, fall, fall_on_outstretched_hand,
      elbow_swelling]
    often: [fat_pad_sign, lateral_epicondyle_pain, movement_worse, elbow_injury]
    sometimes: [displaced_fracture, bony_crepitus, forearm_pain, wrist_pain, forearm_fracture, severe_pain, constant,
      traffic_accident, bruising, abrasion, rest_better, leukocytosis, elbow_tenderness, elbow_effusion,
      forearm_restriction]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, low_bone_density, sharp_pain, distending_pain, direct_blow,
      fall_from_height, sports_injury]
    against: [elastic_fixation, dinner_fork_deformity, wrist_deformity]
  ask: [radial_head_tenderness, forearm_rotation_limited, fall_on_outstretched_hand]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 青壮年跌倒时伸肘手掌撑地，肘外侧疼痛、轻度肿胀，前臂旋转时疼痛加重且受限，桡骨小头处压痛，X线见脂肪垫征及桡骨近端骨折线。
    en: A young adult falls on an outstretched hand and has pain on the outer side of the elbow, worst when turning the palm up or down. Swelling is modest, full extension is lost and the film shows a sail sign.
forearm_fracture:
  name: {zh: 尺桡骨骨折, en: Forearm shaft fracture}
  zh: [(尺桡骨|桡尺骨|尺骨干|桡骨干|尺骨中段|桡骨中段)~(骨折|中断|不连续), 前臂双骨折, (孟氏|盖氏)骨折]
  en: [both bone fracture, (monteggia|galeazzi|nightstick) fracture]
  icd10: S52.4
  specialties: [orthopaedics]
  urgency: emergency
  prior: {band: uncommon, peak_age: [4, 50], male: 2, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, forearm_pain]
    usual: [forearm_swelling, forearm_tenderness, forearm_deformity, forearm_restriction, displaced_fracture]
    often: [fall, forearm_rotation_limited, forearm_injury, angulation, axial_percussion_pain,
      fall_on_outstretched_hand, bony_crepitus, movement_worse]
    sometimes: [direct_blow, crush_injury, traffic_accident, forearm_wound, wrist_restriction, elbow_restriction,
      bruising, hand_numbness, severe_pain, constant, abrasion, rest_better, leukocytosis]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, low_bone_density, sharp_pain, distending_pain, fall_from_height,
      sports_injury]
  ask: [forearm_deformity, bony_crepitus, passive_stretch_pain]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 跌倒、打击或机器绞伤后前臂中段疼痛肿胀、成角畸形，旋转功能丧失，局部压痛，有骨擦感和反常活动，X线见尺骨、桡骨骨干断裂移位。
    en: After a fall or a direct blow the middle of the forearm is painful, swollen and visibly bent, and the palm cannot be turned. There is crepitus, and radiographs show breaks through the shafts of the radius and ulna.
  sources: [nhc-cp2019-184-dx]
distal_radius_fracture:
  name: {zh: 桡骨远端骨折, en: Distal radius fracture}
  zh: [桡骨(远端|下端|远段)~(骨折|中断|不连续), (colles|smith|barton|科雷氏|克雷氏|柯莱斯)骨折]
  en: [(colles|smith|barton) fracture, fracture~distal radius, distal radial fracture]
  parents: [wrist_fracture]
  icd10: S52.5
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: common, peak_age: [45, 85], male: 0.5, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, wrist_pain]
    usual: [wrist_swelling, wrist_tenderness, wrist_restriction, fall, fall_on_outstretched_hand, displaced_fracture]
    often: [dinner_fork_deformity, wrist_injury, forearm_fracture, bony_crepitus, movement_worse, wrist_deformity]
    sometimes: [bruising, forearm_pain, forearm_swelling, axial_percussion_pain, angulation, finger_numbness,
      hand_swelling, traffic_accident, severe_pain, constant, abrasion, rest_better, leukocytosis, hand_pain,
      finger_restriction, snuffbox_tenderness, forearm_rotation_limited]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, low_bone_density, sharp_pain, distending_pain, direct_blow,
      fall_from_height, sports_injury]
  risks: {osteoporosis: 3}
  ask: [fall_on_outstretched_hand, dinner_fork_deformity, snuffbox_tenderness]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 中老年人滑倒时手掌撑地，腕部疼痛肿胀、活动受限，侧面呈银叉样、正面呈枪刺样畸形，腕上方压痛、有骨擦感，X线见桡骨下端断裂并向背侧移位。
    en: An older woman slips and lands on an outstretched hand. The wrist is painful, swollen and hard to move, with a dinner-fork shape and tenderness just above the joint; films show a dorsally tilted break of the lower radius.
scaphoid_fracture:
  name: {zh: 腕舟骨骨折, en: Scaphoid fracture}
  zh: [(舟骨|舟状骨)~(骨折|中断|不连续)]
  en: [fracture~scaphoid]
  parents: [wrist_fracture]
  icd10: S62.0
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [15, 40], male: 3, requires: [injury]}
  course: [hours, days, weeks]
  findings:
    always: [injury, wrist_pain]
    usual: [snuffbox_tenderness, fall_on_outstretched_hand, wrist_restriction]
    often: [wrist_swelling, radial_styloid_pain, axial_percussion_pain, sports_injury, movement_worse, wrist_injury]
    sometimes: [hand_weakness, hand_pain, bone_marrow_oedema, fall, wrist_tenderness, weak_grip, dull_pain, finger_pain,
      bruising, constant, traffic_accident, rest_better]
    against: [wrist_deformity]
  ask: [snuffbox_tenderness, axial_percussion_pain, fall_on_outstretched_hand]
  workup: {first_line: [limb_xray], advanced: [bone_ct, joint_mri], decisive: [bone_ct, joint_mri]}
  picture:
    zh: 青年男性跌倒时腕背伸撑地，腕桡侧疼痛、握拳无力，鼻烟窝肿胀压痛，沿拇指纵向叩击痛，腕部外形大致正常，早期X线易漏，CT见腰部骨折线。
    en: A young man falls on an extended wrist during sport and has lingering pain on the thumb side with a weak grip. The anatomical snuffbox is tender, loading the thumb hurts, and the first radiograph may look normal.
hand_fracture:
  name: {zh: 掌骨或指骨骨折, en: Metacarpal or phalangeal fracture}
  zh: [(掌骨|指骨)~(骨折|中断|不连续), bennett骨折]
  en: [boxer's fracture, bennett fracture]
  icd10: S62.3
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: common, peak_age: [15, 60], male: 3, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, hand_pain]
    usual: [hand_swelling, hand_tenderness, hand_restriction, hand_injury, displaced_fracture]
    often: [finger_pain, finger_swelling, finger_restriction, finger_fracture, crush_injury, hand_deformity,
      finger_injury, bony_crepitus, movement_worse]
    sometimes: [direct_blow, fall, finger_wound, bleeding, bruising, axial_percussion_pain, exposed_bone,
      finger_deformity, finger_numbness, severe_pain, constant, traffic_accident, abrasion, rest_better, leukocytosis,
      angulation, limb_shortening, finger_tenderness, hand_wound, hand_joint_pain, hand_joint_swelling]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, low_bone_density, sharp_pain, distending_pain, fall_from_height,
      sports_injury]
  ask: [hand_deformity, axial_percussion_pain, finger_tendon_loss]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 手被重物砸伤、机器挤压或握拳击打后，手背或手指肿胀疼痛、畸形，屈伸受限，局部压痛、纵向叩击痛，可伴伤口出血，X线见掌指骨断裂。
    en: After a punch, a crush or a ball striking the finger, the hand is swollen, bruised and tender over one bone, with a sunken knuckle or a crooked finger and difficulty making a fist. A radiograph shows the break.
femoral_neck_fracture:
  name: {zh: 股骨颈骨折, en: Femoral neck fracture}
  zh: [股骨颈~(骨折|中断|不连续|断裂)]
  en: [fracture~(femoral neck|neck of femur), (neck of femur|subcapital|intracapsular) fracture]
  parents: [hip_fracture]
  icd10: S72.0
  specialties: [orthopaedics]
  urgency: emergency
  must_not_miss: true
  prior: {band: common, peak_age: [60, 95], male: 0.5, requires: [injury]}
  course: [hours, days, weeks]
  findings:
    always: [injury, hip_pain]
    usual: [fall, hip_restriction, hip_tenderness, cannot_bear_weight, leg_external_rotation, limb_shortening,
      axial_percussion_pain, hip_injury, hip_fracture]
    often: [groin_tenderness, external_rotation_moderate, displaced_fracture, leg_restriction, movement_worse,
      hip_percussion_pain]
    sometimes: [hip_swelling, groin_pain, buttock_injury, leg_pain, trochanter_tenderness, thigh_pain, bony_crepitus,
      low_bone_density, faber_sign, limp, severe_pain, traffic_accident, thigh_fracture, constant, bruising, abrasion,
      rest_better, leukocytosis, buttock_pain, knee_pain, minor_trauma, anaemia, hip_deformity]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, sharp_pain, distending_pain, direct_blow, fall_from_height,
      sports_injury, confusion]
    against: [external_rotation_marked, leg_adducted_internally_rotated]
  risks: {osteoporosis: 4, steroid_use: 2}
  ask: [leg_external_rotation, limb_shortening, groin_tenderness, cannot_bear_weight]
  workup: {first_line: [limb_xray], advanced: [bone_ct, joint_mri], decisive: [limb_xray, bone_ct]}
  picture:
    zh: 老年人平地跌倒后髋部疼痛，不能站立行走，患肢短缩、外旋45至60度，腹股沟中点压痛，足跟纵向叩击痛，髋部肿胀较轻，X线见股骨颈骨质连续性中断。
    en: An elderly woman falls from standing and cannot get up or bear weight because of hip and groin pain. The leg lies shortened and externally rotated, rolling it hurts, and a pelvic film shows a break just below the femoral head.
  sources: [nhc-cp2019-190-dx]
intertrochanteric_fracture:
  name: {zh: 股骨转子间骨折, en: Intertrochanteric fracture}
  zh: [(粗隆|转子)(间|部|下|)~(骨折|中断|不连续)]
  en: [(pertrochanteric|subtrochanteric|trochanteric|extracapsular) fracture, intertrochanteric~fracture]
  parents: [hip_fracture]
  icd10: S72.1
  specialties: [orthopaedics]
  urgency: emergency
  prior: {band: common, peak_age: [70, 98], male: 0.6, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, hip_pain]
    usual: [fall, hip_restriction, hip_swelling, hip_tenderness, cannot_bear_weight, leg_external_rotation,
      limb_shortening, axial_percussion_pain, hip_injury, hip_fracture, displaced_fracture]
    often: [trochanter_tenderness, external_rotation_marked, bruising, leg_restriction, bony_crepitus, movement_worse]
    sometimes: [thigh_pain, thigh_swelling, leg_pain, anaemia, low_bone_density, buttock_injury, groin_tenderness,
      thigh_fracture, severe_pain, constant, traffic_accident, abrasion, rest_better, leukocytosis, hip_deformity,
      hip_percussion_pain, buttock_pain, hypoalbuminaemia]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, sharp_pain, distending_pain, direct_blow, fall_from_height,
      sports_injury, confusion]
    against: [leg_adducted_internally_rotated]
  risks: {osteoporosis: 4}
  ask: [external_rotation_marked, trochanter_tenderness, hip_swelling, bruising]
  workup: {first_line: [limb_xray, cbc], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 高龄者跌倒后髋部剧痛、不能站立，髋外侧明显肿胀并有瘀斑，大转子压痛叩痛，患肢短缩、外旋近90度，X线见大小转子之间骨质断裂、常呈粉碎性。
    en: A very old person falls on the side and cannot stand. The outer hip is swollen, bruised and tender over the trochanter, the leg is markedly shortened and turned fully outwards, and the film shows a comminuted break between the trochanters.
femoral_shaft_fracture:
  name: {zh: 股骨干骨折, en: Femoral shaft fracture}
  zh: [股骨(干|中段|中下段|中上段|上段)~(骨折|中断|不连续)]
  en: [(midshaft|mid shaft) (femur|femoral) fracture, fracture~(femoral shaft|shaft of femur)]
  parents: [thigh_fracture]
  icd10: S72.3
  specialties: [orthopaedics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [5, 50], male: 2, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, thigh_pain, thigh_fracture]
    usual: [thigh_swelling, thigh_deformity, thigh_tenderness, leg_restriction, bony_crepitus, cannot_bear_weight,
      displaced_fracture]
    often: [traffic_accident, limb_shortening, angulation, thigh_injury, axial_percussion_pain, thigh_restriction,
      movement_worse]
    sometimes: [fall, fall_from_height, crush_injury, leg_external_rotation, tachycardia, hypotension, anaemia,
      leg_wound, bruising, knee_restriction, hip_restriction, severe_pain, constant, abrasion, rest_better,
      leukocytosis]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, low_bone_density, sharp_pain, distending_pain, direct_blow,
      sports_injury]
  ask: [thigh_deformity, bony_crepitus, weak_foot_pulses, hypotension]
  workup: {first_line: [limb_xray, cbc], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 车祸、高处坠落或重物砸伤后大腿剧痛，明显肿胀、成角短缩畸形，不能站立，有反常活动和骨擦感，可因失血而心率增快，X线见股骨中段断裂移位。
    en: After a road crash or a high fall the thigh is intensely painful, swollen, shortened and angulated, with abnormal mobility and inability to stand. Blood loss may raise the pulse, and films show a displaced break in the middle of the femur.
  sources: [nhc-cp2019-189-dx]
distal_femur_fracture:
  name: {zh: 股骨远端骨折, en: Distal femur fracture}
  zh: [股骨(髁上|髁间|髁|内髁|外髁|远端|下端|下段)~(骨折|中断|不连续)]
  en: [(distal femoral|femoral condyle) fracture, fracture~distal femur]
  parents: [thigh_fracture, knee_fracture]
  icd10: S72.4
  specialties: [orthopaedics]
  urgency: emergency
  prior: {band: rare, peak_age: [30, 85], requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury]
    usual: [knee_pain, knee_swelling, knee_restriction, cannot_bear_weight, thigh_fracture, knee_tenderness,
      displaced_fracture]
    often: [thigh_pain, thigh_swelling, thigh_tenderness, leg_deformity, fall, traffic_accident, knee_injury,
      bony_crepitus, movement_worse]
    sometimes: [patellar_tap, limb_shortening, axial_percussion_pain, weak_foot_pulses, bruising, severe_pain, constant,
      abrasion, rest_better, leukocytosis, knee_effusion, joint_blew_up, limp]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, low_bone_density, sharp_pain, distending_pain, direct_blow,
      fall_from_height, sports_injury]
  risks: {osteoporosis: 2}
  ask: [thigh_tenderness, bony_crepitus, weak_foot_pulses]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 车祸或老年人跌倒后大腿下段及膝上方肿胀疼痛、畸形，不能负重，膝关节活动受限，股骨髁部压痛有骨擦感，X线见股骨下端骨质断裂。
    en: A crash, or a fall in an older person, causes pain, swelling and deformity just above the knee with inability to bear weight. The femoral condyles are tender with crepitus, and films show a break at the lower end of the femur.
  sources: [nhc-cp2019-191-dx]
patella_fracture:
  name: {zh: 髌骨骨折, en: Patella fracture}
  zh: [髌骨~(骨折|中断|不连续|断裂)]
  en: [broken kneecap]
  icd10: S82.0
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [30, 75], requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, knee_pain]
    usual: [knee_swelling, knee_restriction, patella_tenderness, fall, knee_injury, displaced_fracture]
    often: [fall_on_knee, palpable_gap, cannot_extend_knee, patellar_tap, cannot_bear_weight, bruising, bony_crepitus,
      movement_worse]
    sometimes: [abrasion, patella_pain, patella_swelling, traffic_accident, direct_blow, anterior_knee_pain,
      severe_pain, constant, rest_better, leukocytosis, knee_effusion, joint_blew_up, limp, knee_tenderness]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, low_bone_density, sharp_pain, distending_pain, fall_from_height,
      sports_injury]
  ask: [fall_on_knee, palpable_gap, cannot_extend_knee]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 跌倒时膝部跪地，膝前肿胀疼痛、皮下瘀斑，不能主动伸膝和行走，髌前压痛，可触及横行凹陷及骨擦感，浮髌试验阳性，X线见髌骨横断分离。
    en: After falling directly on the bent knee the front of it is swollen, bruised and tender, with a gap across the kneecap. The patient cannot lift the straight leg, and a lateral film shows the fragments drawn apart.
  sources: [nhc-cp2019-204-dx]
tibial_plateau_fracture:
  name: {zh: 胫骨平台骨折, en: Tibial plateau fracture}
  zh: [(胫骨平台|胫骨近端|胫骨上端|侧平台)~(骨折|中断|不连续|塌陷)]
  en: [fracture~tibial plateau, proximal (tibia|tibial) fracture]
  parents: [knee_fracture, lower_leg_fracture]
  icd10: S82.1
  specialties: [orthopaedics]
  urgency: emergency
  prior: {band: uncommon, peak_age: [30, 70], male: 1.3, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, knee_pain]
    usual: [knee_swelling, knee_restriction, knee_tenderness, cannot_bear_weight, knee_injury, displaced_fracture]
    often: [traffic_accident, fall, patellar_tap, lower_leg_swelling, lower_leg_tenderness, axial_percussion_pain,
      lower_leg_fracture, bony_crepitus, movement_worse]
    sometimes: [fall_from_height, knee_deformity, bruising, collateral_stress_sign, lower_leg_pain, tense_compartment,
      joint_line_tenderness, severe_pain, constant, abrasion, rest_better, leukocytosis, knee_effusion, joint_blew_up,
      limp]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, low_bone_density, sharp_pain, distending_pain, direct_blow,
      sports_injury]
    against: [palpable_gap]
  ask: [cannot_bear_weight, lower_leg_tenderness, patellar_tap, passive_stretch_pain]
  workup: {first_line: [limb_xray], advanced: [bone_ct, joint_mri], decisive: [limb_xray, bone_ct]}
  picture:
    zh: 膝部被车撞击或高处坠落后，膝关节及小腿上段明显肿胀疼痛，不能负重，屈伸受限，胫骨近端压痛、叩击痛，关节积血，CT见关节面劈裂塌陷。
    en: A car bumper or a fall from height drives the knee sideways. It swells quickly with blood, cannot take weight and is tender over the top of the shin; imaging shows a split and depressed joint surface of the tibia.
  sources: [nhc-cp2019-195-dx]
tibia_fibula_fracture:
  name: {zh: 胫腓骨骨折, en: Tibia and fibula shaft fracture}
  zh: [(胫腓骨|胫骨干|胫骨中段|胫骨中下段|胫骨下段|腓骨干)~(骨折|中断|不连续)]
  en: [(tibial shaft|tib fib) fracture, fracture~(tibial shaft|tibia and fibula)]
  parents: [lower_leg_fracture]
  icd10: S82.2
  specialties: [orthopaedics]
  urgency: emergency
  prior: {band: common, peak_age: [15, 60], male: 2, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, lower_leg_pain, lower_leg_fracture]
    usual: [lower_leg_swelling, lower_leg_tenderness, lower_leg_deformity, leg_restriction, cannot_bear_weight,
      bony_crepitus, displaced_fracture]
    often: [traffic_accident, lower_leg_injury, axial_percussion_pain, lower_leg_restriction, fall, movement_worse]
    sometimes: [lower_leg_wound, exposed_bone, bleeding, crush_injury, angulation, limb_shortening, bruising,
      fall_from_height, tense_compartment, ankle_restriction, abrasion, severe_pain, constant, rest_better,
      leukocytosis]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, low_bone_density, sharp_pain, distending_pain, direct_blow,
      sports_injury]
  ask: [lower_leg_deformity, bony_crepitus, passive_stretch_pain, weak_foot_pulses]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 车祸、砸伤或摔伤后小腿疼痛肿胀、成角畸形，不能站立，局部压痛，有骨擦感及反常活动，常有伤口流血、骨端外露，X线见胫骨腓骨中下段断裂。
    en: A road crash or heavy tackle leaves the shin painful, swollen and bent, with crepitus and inability to stand. Bone may pierce the thin skin, and radiographs show displaced breaks of both bones of the lower leg.
  sources: [nhc-cp2019-194-dx]
ankle_fracture:
  name: {zh: 踝关节骨折, en: Ankle fracture}
  zh: [(内踝|外踝|后踝|双踝|三踝|腓骨远端|腓骨下端|胫骨远端)~(骨折|中断|不连续), pilon骨折]
  en: [(bimalleolar|trimalleolar|pilon|distal fibula|distal fibular) fracture]
  icd10: S82.8
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: common, peak_age: [18, 70], requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, ankle_pain]
    usual: [ankle_swelling, ankle_tenderness, ankle_restriction, cannot_bear_weight, ankle_injury, displaced_fracture]
    often: [ankle_inversion, fall, ankle_bruising, ankle_deformity, bony_crepitus, movement_worse]
    sometimes: [traffic_accident, fall_from_height, joint_dislocated, pop_at_injury, axial_percussion_pain,
      lower_leg_fracture, foot_swelling, severe_pain, constant, bruising, abrasion, rest_better, leukocytosis,
      twisting_injury, limp, foot_pain, walking_worse, lower_leg_pain]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, low_bone_density, sharp_pain, distending_pain, direct_blow,
      sports_injury, blister]
  ask: [cannot_bear_weight, bony_crepitus, ankle_deformity]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 扭伤或摔伤后踝部剧痛、迅速肿胀瘀斑，不能站立行走，可有内外翻畸形，内踝或外踝骨性压痛并有骨擦感，X线见踝部骨质断裂、踝穴增宽。
    en: After a twist or fall the ankle swells and bruises quickly and the patient cannot take four steps. The bone of a malleolus is tender, the joint may look deformed, and radiographs show a break with a widened mortise.
  sources: [nhc-cp2019-198-dx]
calcaneal_fracture:
  name: {zh: 跟骨骨折, en: Calcaneal fracture}
  zh: [跟骨~(骨折|中断|不连续)]
  parents: [heel_fracture]
  icd10: S92.0
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [20, 60], male: 4, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, foot_pain]
    usual: [heel_pain, heel_swelling, heel_tenderness, fall_from_height, cannot_bear_weight, heel_fracture, foot_injury,
      displaced_fracture]
    often: [bruising, bohler_angle_reduced, ankle_restriction, foot_restriction, heel_injury, bony_crepitus,
      movement_worse]
    sometimes: [ankle_swelling, ankle_pain, foot_deformity, low_back_pain, percussion_pain, blister, severe_pain,
      constant, fall, traffic_accident, abrasion, rest_better, leukocytosis]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, low_bone_density, sharp_pain, distending_pain, direct_blow,
      sports_injury]
  ask: [fall_from_height, heel_tenderness, low_back_pain]
  workup: {first_line: [limb_xray], advanced: [bone_ct, spine_xray], decisive: [limb_xray, bone_ct]}
  picture:
    zh: 高处坠落足跟着地，足跟剧痛、肿胀增宽，足底瘀斑，不能负重，跟骨压痛叩痛，足弓变平，可伴腰痛，X线见跟骨粉碎、结节关节角变小。
    en: A worker falls from a ladder and lands on the heels. The heel is broad, swollen and very tender with bruising into the sole, weight cannot be borne, and imaging shows a crushed heel bone with a flattened Böhler angle.
metatarsal_fracture:
  name: {zh: 跖骨或趾骨骨折, en: Metatarsal or toe fracture}
  zh: [(跖骨|趾骨)~(骨折|中断|不连续)]
  en: [(jones|march) fracture, metatarsal stress fracture]
  parents: [foot_fracture]
  icd10: S92.3
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [15, 65], requires: [injury, overuse]}
  course: [hours, days, weeks]
  findings:
    always: [foot_pain]
    usual: [foot_swelling, foot_tenderness, injury, foot_injury, foot_fracture, walking_worse]
    often: [crush_injury, bruising, foot_restriction, cannot_bear_weight, bony_crepitus, displaced_fracture]
    sometimes: [ankle_inversion, toe_pain, toe_swelling, toe_fracture, limp, axial_percussion_pain, overuse, foot_wound,
      fall, severe_pain, constant, traffic_accident, abrasion, rest_better, leukocytosis]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, low_bone_density, sharp_pain, distending_pain, direct_blow,
      fall_from_height, sports_injury]
  ask: [foot_tenderness, cannot_bear_weight, axial_percussion_pain]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 足被重物砸伤、车轮碾压或内翻扭伤后，足背或足外侧肿胀疼痛、瘀斑，行走困难，跖骨局限压痛、纵向叩击痛，X线见跖骨或趾骨骨折线。
    en: A dropped weight, a twist or a sudden rise in running leaves the forefoot swollen, bruised and painful to walk on. One metatarsal or toe is sharply tender, often at the base of the fifth, and a radiograph shows the break.
pelvic_fracture:
  name: {zh: 骨盆骨折, en: Pelvic fracture}
  zh: [(骨盆|耻骨|坐骨支|髂骨|髋臼|骶骨)~(骨折|中断|不连续), 耻骨联合分离]
  en: [(pubic ramus|pubic rami|acetabular|pelvic ring|sacral|open book) fracture,
    fracture~(pelvis|pubic ramus|acetabulum)]
  parents: [fracture]
  icd10: S32.8
  specialties: [orthopaedics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [20, 75], male: 1.4, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury]
    usual: [pelvic_compression_sign, hip_pain, cannot_bear_weight, movement_worse]
    often: [traffic_accident, hip_restriction, hip_tenderness, buttock_pain, bruising, lower_abdomen_pain,
      displaced_fracture, leg_restriction]
    sometimes: [fall_from_height, crush_injury, fall, hip_injury, groin_pain, low_back_pain, lower_abdomen_tenderness,
      perineal_haematoma, tachycardia, hypotension, shock, pallor, anaemia, gross_haematuria, urethra_bleeding,
      urinary_retention, limb_shortening, faber_sign, severe_pain, constant, abrasion, rest_better, leukocytosis]
    rarely: [sudden_onset, raised_d_dimer, raised_crp, low_bone_density, sharp_pain, distending_pain, direct_blow,
      sports_injury]
  ask: [pelvic_compression_sign, hypotension, perineal_haematoma, urethra_bleeding]
  workup:
    first_line: [limb_xray, cbc, blood_group, urinalysis, abdominal_ultrasound]
    advanced: [bone_ct]
    decisive: [limb_xray, bone_ct]
  picture:
    zh: 车祸、挤压或高处坠落后髋部、会阴及下腹疼痛，不能翻身和站立，骨盆挤压分离试验阳性，会阴瘀斑，可伴休克、血尿，X线见耻骨支或髂骨断裂。
    en: After a crash, crush or high fall there is pain across the hips and groin with inability to stand. Pressing on the iliac crests hurts, the perineum is bruised, blood pressure may fall, and imaging shows a broken pelvic ring.
cervical_spine_fracture:
  name: {zh: 颈椎骨折脱位, en: Cervical spine fracture}
  zh: [(颈椎|寰椎|枢椎|齿状突|齿突)~(骨折|脱位)]
  en: [(odontoid|hangman's|jefferson|dens|c spine) fracture]
  parents: [neck_fracture]
  icd10: S12.9
  specialties: [orthopaedics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [18, 80], male: 3, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, neck_pain]
    usual: [neck_tenderness, neck_restriction, neck_fracture]
    often: [traffic_accident, fall_from_height, neck_injury, head_injury, limb_numbness, limb_weakness, movement_worse]
    sometimes: [quadriparesis, sensory_level, urinary_retention, joint_dislocated, cord_compression_imaging,
      cord_signal, headache, arm_radiation, loss_of_consciousness, dyspnoea, vertebral_wedging, fall, severe_pain,
      hand_numbness, back_tenderness, shoulder_pain, paraspinal_spasm, arm_weakness, dizziness, scalp_wound, constant]
    rarely: [back_fracture]
  risks: {ankylosing_spondylitis: 5}
  ask: [neck_tenderness, limb_weakness, limb_numbness]
  workup: {first_line: [bone_ct], advanced: [spine_mri], decisive: [bone_ct]}
  picture:
    zh: 车祸、坠落或跳水头部着地后颈部剧痛、不敢转动，双手托头，颈椎棘突压痛，可伴四肢麻木无力和尿潴留，CT见椎体或附件断裂、错位。
    en: After a crash, a dive or a fall on the head there is severe midline neck pain and tenderness and the patient will not turn the head. Limbs may be numb or weak, and CT shows a broken or displaced cervical vertebra.
thoracolumbar_fracture:
  name: {zh: 胸腰椎骨折, en: Thoracolumbar fracture}
  zh: [(胸腰椎|胸腰段|腰1|腰2|腰3|胸12|胸11|L1|L2|T12)~骨折]
  en: [chance fracture]
  parents: [back_fracture]
  icd10: S32.0
  specialties: [orthopaedics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: uncommon, peak_age: [20, 65], male: 2, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, back_pain, back_fracture]
    usual: [low_back_pain, low_back_restriction, back_tenderness, back_percussion_pain, vertebral_wedging,
      movement_worse]
    often: [fall_from_height, low_back_injury, cannot_bear_weight, low_back_tenderness, low_back_percussion_pain,
      low_back_fracture, severe_pain]
    sometimes: [traffic_accident, crush_injury, retropulsed_fragment, kyphosis, leg_numbness, leg_weakness, paraparesis,
      urinary_retention, abdomen_distension, buttock_injury, upper_back_pain, paraspinal_spasm, bone_marrow_oedema,
      swelling, heel_pain, fall, constant, constipation, lying_better, position_change_worse, spinal_canal_narrowing]
    rarely: [abdomen_pain]
  ask: [back_percussion_pain, leg_weakness, urinary_retention, fall_from_height]
  workup: {first_line: [spine_xray, bone_ct], advanced: [spine_mri], decisive: [bone_ct]}
  picture:
    zh: 高处坠落臀部或双足着地，或车祸、重物砸伤后腰背剧痛，不能站立翻身，胸腰段棘突压痛叩击痛、后凸，可伴下肢麻木无力，影像见椎体楔形变或爆裂。
    en: A fall from height on to the feet or buttocks, or a crash, causes severe back pain with inability to stand or roll. The thoracolumbar spines are tender to percussion, the legs may be weak, and CT shows a wedged or burst vertebra.
osteoporotic_vertebral_fracture:
  name: {zh: 骨质疏松性椎体压缩骨折, en: Osteoporotic vertebral compression fracture}
  zh: [(椎体|腰椎|胸椎|)压缩(性|)骨折, 骨质疏松(性|伴病理性)骨折, OVCF]
  en: [(vertebral |)compression fracture]
  parents: [back_fracture]
  icd10: M80.9
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: common, peak_age: [62, 92], male: 0.3, ages: [40, 120]}
  course: [hours, days, weeks, months]
  findings:
    always: [back_pain, vertebral_wedging]
    usual: [low_back_pain, back_percussion_pain, back_tenderness, movement_worse, back_restriction, low_bone_density,
      bone_marrow_oedema, back_fracture]
    often: [fall, injury, position_change_worse, lying_better, low_back_restriction, low_back_tenderness,
      low_back_percussion_pain, standing_worse]
    sometimes: [kyphosis, height_loss, upper_back_pain, heavy_lifting, minor_trauma, sudden_onset, buttock_injury,
      severe_pain, coughing_worse, rib_pain, spinal_degeneration, constipation, cannot_bear_weight, flank_pain,
      rest_better, walking_worse, constant, progressive, night_pain, abdomen_distension]
    rarely: [abdomen_pain, chest_pain]
    against: [fever, sciatica, vertebral_destruction]
  risks: {osteoporosis: 8, steroid_use: 4, postmenopausal: 2}
  ask: [back_percussion_pain, fall, position_change_worse, leg_weakness]
  workup: {first_line: [spine_xray, bone_density, calcium_phosphate], advanced: [spine_mri], decisive: [spine_mri]}
  picture:
    zh: 老年女性跌坐、弯腰提物或咳嗽后腰背部疼痛，翻身起床时剧痛、平卧减轻，棘突压痛叩击痛，下肢感觉肌力正常，影像见椎体楔形变、骨髓水肿及骨密度降低。
    en: An elderly woman develops sharp back pain after sitting down hard, bending or lifting. Turning in bed and getting up are agony, lying still helps, one spinous process is tender to percussion, and imaging shows a wedged vertebra in thin bone.
shoulder_dislocation:
  name: {zh: 肩关节脱位, en: Shoulder dislocation}
  zh: [肩(关节|)(前|后|)(脱位|脱臼), 肱骨头~(脱出|脱位)]
  en: [dislocated (right |left |)shoulder, glenohumeral dislocation, shoulder~popped out]
  parents: [joint_dislocated]
  icd10: S43.0
  specialties: [orthopaedics, emergency]
  urgency: emergency
  prior: {band: uncommon, peak_age: [16, 70], male: 2, requires: [injury]}
  course: [sudden, hours]
  findings:
    always: [shoulder_pain, shoulder_restriction]
    usual: [injury, square_shoulder, dugas_sign, elastic_fixation, shoulder_injury, joint_dislocated]
    often: [fall, supports_arm, shoulder_swelling, shoulder_tenderness, fall_on_outstretched_hand, severe_pain]
    sometimes: [sports_injury, arm_numbness, pop_at_injury, arm_traction, episodic, seizure, shoulder_deformity,
      arm_restriction, movement_worse, sudden_onset, traffic_accident, upper_arm_pain, shoulder_weakness, constant]
    against: [bony_crepitus]
  ask: [square_shoulder, dugas_sign, arm_numbness]
  workup: {first_line: [limb_xray], advanced: [bone_ct, joint_mri], decisive: [limb_xray]}
  picture:
    zh: 上肢外展外旋位跌倒后肩部剧痛、不能活动，健手托住前臂，呈方肩畸形，关节盂空虚，上臂弹性固定，搭肩试验阳性，X线见肱骨头移至喙突下。
    en: After a fall or tackle with the arm raised and turned out, the shoulder is acutely painful and fixed slightly away from the body. Its contour is squared off with a hollow under the acromion, and the humeral head lies forward.
acromioclavicular_dislocation:
  name: {zh: 肩锁关节脱位, en: Acromioclavicular dislocation}
  zh: [肩锁关节(半脱位|损伤|分离)]
  en: [(shoulder|AC joint|acromioclavicular) separation, separated shoulder]
  parents: [joint_dislocated]
  icd10: S43.1
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [18, 55], male: 4, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, shoulder_pain]
    usual: [acromioclavicular_tenderness, piano_key_sign, shoulder_restriction, shoulder_injury, fall]
    often: [shoulder_swelling, clavicle_tenderness, movement_worse, joint_dislocated]
    sometimes: [sports_injury, traffic_accident, abrasion, supports_arm, clavicle_deformity, shoulder_tenderness,
      shoulder_deformity, clavicle_pain, bruising, direct_blow, painful_arc, constant]
    against: [square_shoulder, bony_crepitus, dugas_sign]
  ask: [piano_key_sign, acromioclavicular_tenderness, bony_crepitus]
  workup: {first_line: [limb_xray], advanced: [joint_mri], decisive: [limb_xray]}
  picture:
    zh: 摔倒时肩峰直接着地，肩顶部疼痛肿胀，抬臂受限，锁骨外端上翘，按下后松手即弹起，琴键征阳性，X线见肩锁间隙及喙锁间距增宽。
    en: A cyclist or player lands on the point of the shoulder and has pain on top of it, worse on reaching across the chest. The outer end of the collarbone stands up and springs back when pressed like a piano key.
elbow_dislocation:
  name: {zh: 肘关节脱位, en: Elbow dislocation}
  zh: [肘(关节|)(后|)(脱位|脱臼)]
  en: [dislocated (right |left |)elbow]
  parents: [joint_dislocated]
  icd10: S53.1
  specialties: [orthopaedics, emergency]
  urgency: emergency
  prior: {band: rare, peak_age: [10, 45], male: 1.5, requires: [injury]}
  course: [sudden, hours]
  findings:
    always: [injury, elbow_pain, elbow_restriction]
    usual: [elbow_deformity, elbow_swelling, elbow_triangle_disrupted, elastic_fixation, fall_on_outstretched_hand,
      joint_dislocated]
    often: [elbow_tenderness, supports_arm, elbow_injury, severe_pain]
    sometimes: [palpable_gap, limb_shortening, ulnar_numbness, sports_injury, fall, movement_worse, bruising,
      forearm_pain, sudden_onset, constant, traffic_accident]
    against: [bony_crepitus]
  ask: [elbow_triangle_disrupted, elastic_fixation, weak_radial_pulse]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 青少年跌倒时伸肘手掌撑地，肘部疼痛肿胀，弹性固定于半屈位，鹰嘴向后突出、肘后空虚，前臂变短，肘后三角关系失常，X线见尺桡骨向后移位。
    en: A young person falls on an outstretched hand and the elbow locks half bent, swollen and very painful. The olecranon juts backwards, the forearm looks short, and the three bony points of the elbow lose their usual relation.
pulled_elbow:
  name: {zh: 桡骨头半脱位, en: Pulled elbow}
  zh: [桡骨小头(半|)脱位, 牵拉肘]
  en: [nursemaid's elbow, radial head subluxation]
  icd10: S53.0
  specialties: [orthopaedics, paediatrics]
  urgency: urgent
  prior: {band: common, peak_age: [1, 4], ages: [0.3, 8]}
  course: [sudden, hours]
  findings:
    usual: [arm_traction, refuses_to_use_arm]
    often: [elbow_pain, elbow_restriction, forearm_rotation_limited, radial_head_tenderness, sudden_onset,
      infant_crying, arm_pain]
    sometimes: [wrist_pain, supports_arm, arm_restriction, movement_worse, forearm_pain, shoulder_pain]
    rarely: [fall]
    against: [elbow_swelling, deformity, fever, bruising, fracture]
  ask: [arm_traction, refuses_to_use_arm, elbow_swelling]
  workup: {advanced: [limb_xray]}
  picture:
    zh: 幼儿被大人牵拉手腕或穿衣拉拽后突然哭闹，患肢下垂、肘略屈、前臂旋前，不肯抬手取物，肘外侧轻压痛，外观如常，X线正常。
    en: A toddler cries suddenly after being pulled or swung by the hand and then refuses to use the arm, holding it slightly bent with the palm down. The elbow looks normal and the child protests when the forearm is turned.
hip_dislocation:
  name: {zh: 髋关节脱位, en: Traumatic hip dislocation}
  zh: [髋(关节|)(后|前|中心)脱位]
  en: [dislocated (right |left |)hip, hip dislocation]
  parents: [joint_dislocated]
  icd10: S73.0
  specialties: [orthopaedics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [18, 55], male: 3, requires: [injury, joint_prosthesis]}
  course: [sudden, hours]
  findings:
    always: [injury, hip_pain, hip_restriction]
    usual: [leg_adducted_internally_rotated, limb_shortening, elastic_fixation, traffic_accident, cannot_bear_weight,
      joint_dislocated]
    often: [severe_pain, hip_tenderness, hip_injury, dashboard_injury]
    sometimes: [buttock_mass, buttock_pain, hip_swelling, leg_numbness, foot_drop, fall_from_height, hip_fracture,
      leg_external_rotation, direct_blow, fall, hip_deformity, leg_restriction, movement_worse, knee_pain, sudden_onset]
  risks: {joint_prosthesis: 6}
  ask: [leg_adducted_internally_rotated, elastic_fixation, foot_drop]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 乘车屈髋屈膝时遭撞击，髋部剧痛不能活动，患肢短缩，呈屈曲、内收、内旋畸形并弹性固定，臀部可触及股骨头，大转子上移，可伴坐骨神经损伤。
    en: A car occupant's knee strikes the dashboard and the hip is agonising and immobile. The leg lies short, flexed, adducted and internally rotated, the femoral head is felt in the buttock, and the foot may be weak.
patellar_dislocation:
  name: {zh: 髌骨脱位, en: Patellar dislocation}
  zh: [髌骨(半|外侧|复发性|习惯性)脱位, 髌骨不稳]
  en: [dislocated (kneecap|patella), patellar (instability|subluxation)]
  parents: [joint_dislocated]
  icd10: S83.0
  specialties: [orthopaedics]
  urgency: emergency
  prior: {band: rare, peak_age: [12, 28], male: 0.6}
  course: [sudden, hours, days]
  findings:
    always: [knee_pain]
    usual: [patellar_apprehension, knee_swelling, injury, knee_restriction, patella_tenderness]
    often: [twisting_injury, sports_injury, knee_giving_way, knee_effusion, knee_injury, joint_dislocated]
    sometimes: [pop_at_injury, episodic, knee_deformity, cannot_bear_weight, bone_marrow_oedema, self_limiting,
      anterior_knee_pain, fall, severe_pain, joint_blew_up, limp, sudden_onset, movement_worse]
  ask: [patellar_apprehension, knee_giving_way, anterior_drawer_sign]
  workup: {first_line: [limb_xray], advanced: [joint_mri], decisive: [joint_mri]}
  picture:
    zh: 青少年女性扭膝时感到膝盖骨向外滑出，伸膝后自行弹回，膝部肿痛，髌骨内侧压痛，向外推髌时恐惧，可反复发作、打软腿。
    en: A teenager twists the knee while dancing or playing and sees the kneecap slip to the outer side, often sliding back as the leg straightens. The knee swells, its inner edge is tender, and pushing the kneecap outwards causes alarm.
ankle_sprain:
  name: {zh: 踝关节扭伤, en: Ankle sprain}
  zh: [踝(关节|)(外侧|)(副|)韧带(损伤|撕裂|断裂), 距腓前韧带(损伤|撕裂|断裂)]
  en: [sprained (right |left |)ankle]
  icd10: S93.4
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: common, peak_age: [12, 50], requires: [injury]}
  course: [hours, days, weeks]
  findings:
    always: [ankle_pain, injury]
    usual: [ankle_inversion, ankle_swelling, ankle_tenderness, walking_worse]
    often: [ankle_ligament_tenderness, ankle_bruising, ankle_restriction, limp, sports_injury, movement_worse]
    sometimes: [foot_pain, foot_swelling, cannot_bear_weight, pop_at_injury, anterior_drawer_sign,
      collateral_stress_sign, fall, twisting_injury, bruising, rest_better, sudden_onset, mild_severity,
      foot_tenderness, joint_blew_up]
    against: [bony_crepitus, ankle_deformity, fracture, fever]
  ask: [cannot_bear_weight, ankle_ligament_tenderness, bony_crepitus]
  workup: {first_line: [limb_xray], advanced: [soft_tissue_ultrasound, joint_mri]}
  picture:
    zh: 下台阶或运动时足内翻崴脚，外踝前下方肿胀疼痛、皮下瘀斑，尚能跛行，韧带处压痛，内翻时加重，X线骨质完整。
    en: The foot rolls inwards on a step or during sport. The outer ankle swells and bruises and is tender over the ligaments in front of and below the bone, but the patient can limp on it and radiographs are normal.
  sources: [medquad-4-0000847-1]
acl_injury:
  name: {zh: 膝交叉韧带损伤, en: Cruciate ligament injury}
  zh: [(前|后|)(交叉|十字)韧带~(损伤|断裂|撕裂|中断), ACL(损伤|断裂)]
  en: [(ACL|PCL|cruciate ligament) (tear|rupture|injury), torn (ACL|cruciate)]
  icd10: S83.5
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [15, 45], male: 1.7, requires: [injury, sports_injury]}
  course: [hours, days, weeks, months]
  findings:
    always: [knee_pain]
    usual: [injury, knee_injury, anterior_drawer_sign, knee_swelling, knee_giving_way, sports_injury, twisting_injury]
    often: [pop_at_injury, knee_restriction, knee_effusion, knee_tenderness, bone_marrow_oedema, exertion_worse,
      joint_blew_up]
    sometimes: [posterior_drawer_sign, patellar_tap, cannot_bear_weight, limp, leg_wasting, haemarthrosis,
      mcmurray_sign, joint_line_tenderness, fall, traffic_accident, stair_pain, sudden_onset, severe_pain,
      walking_worse, movement_worse, joint_clicking, knee_locking, rest_better, episodic]
  ask: [anterior_drawer_sign, pop_at_injury, knee_giving_way, mcmurray_sign]
  workup: {first_line: [limb_xray], advanced: [joint_mri], decisive: [joint_mri]}
  picture:
    zh: 打球急停变向或落地时扭伤膝关节，闻及响声，数小时内明显肿胀，此后膝关节不稳、打软腿、不敢跑跳，前抽屉及Lachman试验阳性，MRI见韧带连续性中断。
    en: A player pivots or lands awkwardly, feels a pop in the knee and cannot continue. It swells within hours and later gives way on turning; the Lachman and anterior drawer tests show the tibia sliding forward.
knee_collateral_ligament_injury:
  name: {zh: 膝侧副韧带损伤, en: Collateral ligament injury of the knee}
  zh: [(内侧|外侧|胫侧|腓侧)副韧带~(损伤|断裂|撕裂)]
  en: [(MCL|LCL|collateral ligament) (tear|sprain|injury)]
  icd10: S83.4
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [15, 55], male: 1.7, requires: [injury, sports_injury]}
  course: [hours, days, weeks]
  findings:
    always: [knee_pain, injury]
    usual: [collateral_stress_sign, knee_tenderness, knee_injury, knee_swelling]
    often: [knee_restriction, sports_injury, twisting_injury, direct_blow, limp, walking_worse]
    sometimes: [bruising, knee_giving_way, pop_at_injury, joint_line_tenderness, knee_effusion, traffic_accident, fall,
      movement_worse, cannot_bear_weight, knee_stiffness, rest_better, bone_marrow_oedema]
    against: [anterior_drawer_sign, knee_locking]
  ask: [collateral_stress_sign, anterior_drawer_sign, mcmurray_sign]
  workup: {first_line: [limb_xray], advanced: [joint_mri], decisive: [joint_mri]}
  picture:
    zh: 膝外侧受撞击或外翻扭伤后，膝内侧疼痛、局部肿胀瘀斑，不敢伸直，韧带走行处压痛，侧方应力试验时疼痛并有开口感。
    en: A blow to the outer side of the knee during sport causes pain, local swelling and tenderness along its inner side. Valgus stress hurts and opens the joint, while the drawer tests stay firm.
meniscus_tear:
  name: {zh: 半月板损伤, en: Meniscal tear}
  zh: [半月板~(损伤|撕裂|破裂), 盘状半月板]
  en: [meniscus (tear|injury), torn (medial |lateral |)meniscus, meniscal injury]
  icd10: M23.3
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: common, peak_age: [18, 60], male: 1.4}
  course: [days, weeks, months, years]
  findings:
    always: [knee_pain]
    usual: [mcmurray_sign, joint_line_tenderness]
    often: [knee_locking, joint_clicking, twisting_injury, knee_injury, knee_swelling, knee_restriction, stair_pain,
      exertion_worse, knee_effusion, rest_better, walking_worse]
    sometimes: [knee_giving_way, sports_injury, leg_wasting, patellar_tap, episodic, limp, pop_at_injury,
      patellar_grind, knee_tenderness, movement_worse, muscle_wasting, knee_stiffness, sharp_pain, fall, progressive,
      dull_pain, joint_crepitus]
    against: [fever, knee_redness]
  ask: [knee_locking, mcmurray_sign, joint_line_tenderness, anterior_drawer_sign]
  workup: {first_line: [limb_xray], advanced: [joint_mri], decisive: [joint_mri]}
  picture:
    zh: 半蹲位扭伤膝关节后反复疼痛，上下楼和下蹲时加重，活动时弹响、有时突然卡住，关节间隙压痛，回旋挤压试验阳性，股四头肌萎缩，MRI见高信号达关节面。
    en: After twisting on a bent knee there is pain at the joint line with swelling by the next day, then clicking, catching and locking, worse on squatting or stairs. The McMurray test is positive and the thigh wastes.
achilles_rupture:
  name: {zh: 跟腱断裂, en: Achilles tendon rupture}
  zh: [跟腱~(断裂|撕裂|中断)]
  en: [(ruptured|torn) achilles, achilles (rupture|tear)]
  icd10: S86.0
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [28, 55], male: 5}
  course: [sudden, hours, days]
  findings:
    usual: [thompson_sign, palpable_gap, heel_pain, pop_at_injury, sports_injury, sudden_onset, injury]
    often: [achilles_pain, heel_swelling, heel_tenderness, limp, ankle_restriction, ankle_pain, calf_pain]
    sometimes: [ankle_swelling, bruising, foot_weakness, cannot_bear_weight, sharp_injury, ankle_injury, walking_worse,
      calf_swelling, sharp_pain, severe_pain, strenuous_exercise, lower_leg_pain]
    against: [fracture]
  risks: {steroid_use: 2}
  ask: [thompson_sign, palpable_gap, pop_at_injury]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [joint_mri], decisive: [soft_tissue_ultrasound, joint_mri]}
  picture:
    zh: 中青年男性打球起跳蹬地时，突感足跟后方像被人踢了一脚并听到响声，随即疼痛、跛行、不能提踵，跟腱处可触及凹陷，捏小腿试验阳性。
    en: A middle-aged man pushing off in a racket game feels a snap as if kicked behind the ankle. He limps and cannot stand on tiptoe; there is a gap in the tendon and squeezing the calf leaves the foot still.
hand_tendon_injury:
  name: {zh: 手部肌腱损伤, en: Tendon injury of the hand}
  zh: [(屈|伸)(指|拇|)肌腱~(断裂|损伤), 指(深|浅|)(屈|伸)肌腱(断裂|损伤)]
  en: [(flexor|extensor) tendon (injury|laceration|rupture), jersey finger]
  icd10: S66.9
  specialties: [orthopaedics]
  urgency: emergency
  prior: {band: uncommon, peak_age: [18, 60], male: 3, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury]
    usual: [finger_tendon_loss, hand_wound, sharp_injury, bleeding, hand_pain, finger_restriction]
    often: [finger_wound, finger_pain, hand_injury]
    sometimes: [finger_numbness, wrist_wound, finger_swelling, finger_deformity, crush_injury, dirty_wound,
      forearm_wound, hand_restriction, hand_swelling, finger_tenderness, finger_injury, sports_injury, hand_numbness,
      constant]
  ask: [finger_tendon_loss, finger_numbness, sharp_injury]
  workup: {first_line: [limb_xray], advanced: [soft_tissue_ultrasound]}
  picture:
    zh: 手或腕被刀、玻璃或电锯割伤，伤口疼痛出血，手指不能主动屈曲或伸直而被动活动正常，休息位姿势改变，伤口内可见肌腱断端。
    en: A knife or glass cuts the hand or wrist, and one finger lies out of line with the rest and cannot be actively bent or straightened though it moves passively. A cut tendon end may show in the wound.
radial_nerve_injury:
  name: {zh: 桡神经损伤, en: Radial nerve injury}
  zh: [桡神经(麻痹|卡压)]
  en: [radial (nerve palsy|neuropathy), saturday night palsy]
  icd10: G56.3
  specialties: [orthopaedics, neurology]
  urgency: urgent
  prior: {band: rare, peak_age: [18, 60], male: 2}
  course: [hours, days, weeks]
  findings:
    always: [wrist_drop]
    usual: [first_web_numbness, hand_numbness]
    often: [injury, upper_arm_injury, finger_restriction, denervation_emg, slow_nerve_conduction, wrist_restriction]
    sometimes: [upper_arm_fracture, upper_arm_pain, alcohol_binge, arm_wasting, tinel_sign, arm_wound, arm_weakness,
      weak_grip, sudden_onset, arm_numbness, painless, fall, forearm_pain]
    against: [facial_droop, pathological_reflex, leg_weakness]
  ask: [wrist_drop, first_web_numbness, upper_arm_injury]
  workup: {first_line: [limb_xray, emg], advanced: [soft_tissue_ultrasound], decisive: [emg]}
  picture:
    zh: 上臂外伤或醉酒后枕臂而睡，出现垂腕，不能伸腕、伸拇和伸掌指关节，手背桡侧及虎口区麻木，肌电图示该神经传导异常。
    en: After an upper arm injury or sleeping drunk with the arm over a chair, the wrist hangs and the fingers and thumb cannot be extended. The back of the hand at the first web space is numb.
ulnar_nerve_injury:
  name: {zh: 尺神经损伤, en: Ulnar nerve injury}
  zh: [尺神经断裂]
  en: [ulnar nerve laceration]
  icd10: S54.0
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: rare, peak_age: [18, 60], male: 2, requires: [injury]}
  course: [hours, days, weeks, months]
  findings:
    always: [injury]
    usual: [ulnar_numbness, froment_sign, claw_hand]
    often: [interosseous_wasting, arm_wound, sharp_injury, denervation_emg, slow_nerve_conduction, finger_restriction]
    sometimes: [elbow_injury, wrist_injury, tinel_sign, clumsy_hands, elbow_fracture, hand_numbness, hand_weakness,
      weak_grip, hand_pain, wrist_wound, fall, electric_pain]
    against: [wrist_drop]
  ask: [ulnar_numbness, froment_sign, claw_hand]
  workup: {first_line: [emg], advanced: [soft_tissue_ultrasound], decisive: [emg]}
  picture:
    zh: 腕尺侧割伤或肘内侧外伤后，小指及环指尺侧麻木，手指不能内收外展，夹纸试验阳性，渐现骨间肌萎缩和环小指爪形畸形。
    en: Following a cut at the wrist or an injury to the inner elbow, the little and ring fingers are numb and claw. The fingers cannot spread or grip paper, and the small muscles of the hand waste.
peroneal_nerve_injury:
  name: {zh: 腓总神经损伤, en: Common peroneal nerve injury}
  zh: [腓总神经(麻痹|卡压)]
  en: [(peroneal|fibular) (nerve palsy|neuropathy|nerve injury)]
  icd10: G57.3
  specialties: [orthopaedics, neurology]
  urgency: routine
  prior: {band: rare, peak_age: [18, 65], male: 1.5}
  course: [days, weeks, months]
  findings:
    always: [foot_drop]
    usual: [dorsal_foot_numbness, toe_extension_weakness, slow_nerve_conduction]
    often: [injury, denervation_emg, foot_numbness, limp]
    sometimes: [tight_cast, knee_injury, lower_leg_fracture, leg_wasting, tinel_sign, weight_loss, leg_weakness,
      leg_numbness, painless, sudden_onset, lower_leg_pain, frequent_falls, ankle_restriction]
    against: [low_back_pain, straight_leg_raise, pathological_reflex]
  ask: [foot_drop, dorsal_foot_numbness, low_back_pain]
  workup: {first_line: [emg], advanced: [limb_xray, soft_tissue_ultrasound], decisive: [emg]}
  picture:
    zh: 膝外侧外伤、石膏压迫或久蹲盘腿后出现足下垂，踝不能背伸外翻，行走呈跨阈步态，小腿前外侧及足背麻木，腓骨颈处叩击有放射感。
    en: After a blow to the outer knee, a tight cast or prolonged leg crossing, the foot drops and slaps with a high-stepping gait. Dorsiflexion and eversion are weak and the outer shin and top of the foot are numb.
brachial_plexus_injury:
  name: {zh: 臂丛神经损伤, en: Brachial plexus injury}
  zh: [臂丛(损伤|麻痹), 产瘫]
  en: [(erb|erb's|klumpke|brachial plexus) palsy, brachial plexopathy]
  icd10: S14.3
  specialties: [orthopaedics, neurology]
  urgency: urgent
  prior: {band: rare, peak_age: [16, 50], male: 4, requires: [injury, newborn]}
  course: [hours, days, weeks, months]
  findings:
    always: [arm_weakness]
    usual: [arm_numbness, injury, denervation_emg, arm_restriction]
    often: [flail_arm, traffic_accident, shoulder_injury, arm_wasting, hyporeflexia, shoulder_restriction, arm_pain,
      shoulder_weakness, slow_nerve_conduction]
    sometimes: [arm_traction, horner_syndrome, clavicle_fracture, shoulder_pain, burning, hand_weakness, reduced_tone]
    against: [leg_weakness, pathological_reflex]
  ask: [flail_arm, arm_numbness, horner_syndrome]
  workup: {first_line: [emg, limb_xray], advanced: [spine_mri], decisive: [emg]}
  picture:
    zh: 摩托车事故头肩分离或上肢被猛力牵拉后，一侧上肢下垂无力，不能抬肩屈肘，大片感觉丧失，腱反射消失，随后肌肉萎缩，可伴同侧霍纳征。
    en: A motorcyclist thrown on to the shoulder, or a baby after a difficult delivery, has one limp arm that cannot be lifted or bent at the elbow, with wide sensory loss, absent reflexes and later wasting.
  sources: [medquad-4-0000123-1]
laceration:
  name: {zh: 皮肤软组织裂伤, en: Skin laceration}
  zh: [皮肤(挫|撕|)裂伤, 软组织(挫|)裂伤]
  parents: [wound]
  icd10: T14.1
  specialties: [emergency, surgery]
  urgency: urgent
  prior: {band: common, peak_age: [3, 65], male: 2, requires: [injury]}
  course: [hours, days]
  findings:
    always: [wound]
    usual: [bleeding, pain]
    often: [sharp_injury, arm_wound, tenderness, swelling]
    sometimes: [leg_wound, finger_wound, fall, direct_blow, abrasion, dirty_wound, face_injury, traffic_accident,
      puncture_wound, hand_pain, hand_wound, foot_wound, scalp_wound, restriction, bruising, constant]
    rarely: [numbness, retained_fragment]
    against: [fracture, finger_tendon_loss, bony_crepitus, fever]
  ask: [dirty_wound, numbness, finger_tendon_loss]
  workup: {advanced: [limb_xray]}
  picture:
    zh: 被刀、玻璃割伤或磕碰后皮肤裂开，疼痛流血，伤口长数厘米、深达皮下，按压可止血，远端感觉、血运和活动良好。
    en: A knife, glass or a knock splits the skin, leaving a painful bleeding cut a few centimetres long that reaches the fat. Pressure stops the bleeding and feeling, circulation and movement beyond it are intact.
soft_tissue_contusion:
  name: {zh: 软组织挫伤, en: Soft-tissue contusion}
  zh: [软组织损伤, 挫伤]
  en: [soft tissue injury, contusion]
  parents: [injury]
  icd10: T14.0
  specialties: [emergency, orthopaedics]
  urgency: self_care
  prior: {band: common, peak_age: [5, 75], male: 1.3, requires: [injury]}
  course: [hours, days]
  findings:
    always: [injury, pain]
    usual: [tenderness, swelling, bruising]
    often: [fall, direct_blow, limb_pain, movement_worse]
    sometimes: [abrasion, restriction, traffic_accident, leg_pain, arm_pain, knee_pain, shoulder_pain, hip_pain,
      back_pain, chest_pain, sports_injury, crush_injury, mild_severity, limp, foot_pain, hand_pain, elbow_pain,
      thigh_pain, buttock_pain, face_injury, constant, distending_pain]
    against: [fracture, bony_crepitus, deformity, cannot_bear_weight, axial_percussion_pain, fever]
  ask: [bony_crepitus, cannot_bear_weight, deformity]
  workup: {advanced: [limb_xray]}
  picture:
    zh: 碰撞、跌倒或被打后局部疼痛、肿胀、皮下青紫，有压痛，肢体仍可活动和负重，可伴表皮擦伤，X线骨质完整。
    en: After a knock or a fall the part is sore, swollen, tender and bruised, perhaps with a graze. It keeps its shape, still moves and bears weight, and any radiograph shows intact bone.
muscle_strain:
  name: {zh: 肌肉拉伤, en: Muscle strain}
  zh: [(腓肠肌|腘绳肌|股四头肌|内收肌)(拉伤|撕裂), 肌肉(撕裂|损伤)]
  en: [(pulled|torn|strained) (muscle|hamstring|calf|groin), (hamstring|calf|groin) strain]
  icd10: T14.6
  specialties: [orthopaedics]
  urgency: self_care
  prior: {band: common, peak_age: [15, 55], male: 1.5}
  course: [sudden, hours, days]
  findings:
    always: [pain]
    usual: [movement_worse, tenderness]
    often: [muscle_pain, strenuous_exercise, sports_injury, injury, sudden_onset, leg_pain, rest_better, exertion_worse]
    sometimes: [thigh_pain, calf_pain, groin_pain, shoulder_pain, chest_pain, arm_pain, swelling, bruising, limp,
      heavy_lifting, pop_at_injury, stiffness, restriction, muscle_tenderness, muscle_cramps, sharp_pain, walking_worse,
      overuse, neck_pain, upper_back_pain, dull_pain]
    against: [fever, fracture, numbness, haemoglobinuria, dyspnoea]
  ask: [strenuous_exercise, movement_worse, thompson_sign]
  workup: {advanced: [soft_tissue_ultrasound]}
  picture:
    zh: 冲刺、踢腿或突然用力时大腿、小腿等处肌肉骤然疼痛，收缩或牵拉该肌时加重，肌腹局限压痛，可有轻度肿胀瘀斑，休息后减轻。
    en: During a sprint, kick or lift a muscle in the thigh, calf or trunk suddenly hurts. Stretching or contracting it reproduces the pain, one spot in its belly is tender, slight bruising may follow, and rest helps.
  sources: [medquad-4-0000847-1]
compartment_syndrome:
  name: {zh: 骨筋膜室综合征, en: Acute compartment syndrome}
  zh: [筋膜(间室|间隔|间隙|室)综合征]
  en: [compartment syndrome]
  icd10: T79.6
  specialties: [orthopaedics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [10, 55], male: 3, requires: [injury, tight_cast]}
  course: [hours, days]
  findings:
    always: [limb_pain]
    usual: [passive_stretch_pain, tense_compartment, severe_pain, injury, limb_swelling, progressive, limb_numbness]
    often: [lower_leg_pain, lower_leg_swelling, fracture, crush_injury, tight_cast, pain_out_of_proportion, raised_ck,
      tenderness, constant]
    sometimes: [forearm_pain, forearm_swelling, weak_foot_pulses, weak_radial_pulse, limb_pallor, limb_coldness,
      limb_weakness, blister, myoglobinuria, toe_numbness, finger_restriction, cyanosis, calf_pain, calf_swelling,
      leg_tightness, lower_leg_fracture, forearm_fracture, traffic_accident, distending_pain, tachycardia, burning,
      foot_numbness, finger_numbness]
  risks: {anticoagulant_use: 2}
  ask: [passive_stretch_pain, tense_compartment, limb_numbness]
  workup:
    first_line: [compartment_pressure, creatine_kinase, renal_function, limb_xray]
    decisive: [compartment_pressure]
  picture:
    zh: 小腿或前臂骨折、挤压伤或石膏固定后数小时，疼痛持续加剧、止痛药难以缓解，肢体肿胀发硬、有张力性水疱，被动牵拉指趾剧痛，远端麻木，晚期脉搏减弱。
    en: Hours after a shin or forearm fracture, a crush or a tight cast, pain climbs despite opioids. The limb is tense and hard, passive stretching of the toes or fingers is agonising, and tingling appears while pulses persist.
burn:
  name: {zh: 烧烫伤, en: Burn or scald}
  zh: [烧伤, 烫伤, (化学|电|火焰)灼伤]
  en: [scald, (first|second|third) degree burn, (thermal|chemical|flame|electrical) burn, burn injury]
  parents: [injury, thermal_exposure]
  icd10: T30.0
  specialties: [emergency, surgery]
  urgency: urgent
  prior: {band: uncommon, peak_age: [1, 55], male: 1.5, requires: [thermal_exposure, burn_wound, injury]}
  course: [hours, days]
  findings:
    always: [thermal_exposure]
    usual: [pain, blister, burn_wound, redness, wound]
    often: [swelling, burning, bullae, severe_pain, skin_sloughing]
    sometimes: [hand_pain, leg_pain, arm_pain, face_pain, weeping_skin, skin_erosions, tachycardia, thirst, numbness,
      leukocytosis, eschar, infant_crying, hoarseness, fever, arm_wound, leg_wound, hand_wound, foot_wound,
      hand_blister, foot_blister, trunk_blister, face_blister, chest_wound, tenderness, constant]
    rarely: [hypotension, oliguria]
  ask: [burn_wound, hoarseness, numbness]
  workup: {first_line: [cbc, electrolytes], advanced: [blood_gas, renal_function]}
  picture:
    zh: 被开水、热油、火焰或化学物灼及后局部剧痛，皮肤红肿起水疱，疱皮脱落处基底红润或红白相间、渗出多，深者苍白焦黄如皮革、痛觉迟钝。
    en: Boiling water, oil, flame or a chemical leaves the skin red, blistered, wet and very painful. Deeper areas are mottled or white, leathery and numb, and a large area brings thirst and a fast pulse.
  sources: [medquad-4-0000136-1]
frostbite:
  name: {zh: 冻伤, en: Frostbite}
  zh: [局部冻伤]
  en: [frostnip]
  icd10: T35.7
  specialties: [emergency, dermatology]
  urgency: urgent
  prior: {band: rare, peak_age: [10, 65]}
  course: [hours, days, weeks]
  findings:
    usual: [freezing_exposure, numbness, swelling, pain]
    often: [limb_coldness, cold_exposure_worse, finger_swelling, toe_pain, finger_pain, redness, limb_pallor]
    sometimes: [blister, cyanosis, heat_exposure_worse, ear_swelling, skin_ulcer, digital_gangrene, burning,
      hypothermia, toe_swelling, finger_numbness, toe_numbness, skin_necrosis, skin_hardening, hand_coldness,
      foot_coldness, foot_pain]
    rarely: [itch]
  ask: [freezing_exposure, blister, numbness]
  workup: {advanced: [arterial_ultrasound]}
  picture:
    zh: 严寒或湿冷暴露后手指、足趾、耳廓先发凉苍白、麻木，复温后红肿紫暗、灼痛发痒，可起水疱，重者变黑坏死，轻者每年冬季复发。
    en: After exposure to bitter cold the fingers, toes or ears turn white, waxy and numb, then swell, burn and blister on rewarming and may blacken. Damp cold causes itchy purple swellings that return each winter.
  sources: [medquad-4-0000383-1]
animal_bite:
  name: {zh: 犬猫咬伤, en: Dog or cat bite}
  zh: [(狗|犬|猫|动物)(咬|抓)伤]
  en: [(dog|cat|animal|human) bite]
  parents: [wound, mammal_bite_exposure]
  icd10: T14.1
  specialties: [emergency, surgery]
  urgency: urgent
  prior: {band: uncommon, peak_age: [3, 65], requires: [mammal_bite_exposure, animal_contact, injury]}
  course: [hours, days]
  findings:
    always: [mammal_bite_exposure]
    usual: [wound, pain, bleeding]
    often: [swelling, redness, fang_marks, animal_contact, tenderness]
    sometimes: [hand_wound, leg_wound, hand_pain, hand_swelling, abrasion, face_injury, skin_pus, cat_contact,
      puncture_wound, arm_wound, finger_wound, bruising, local_inflammation, warmth]
    rarely: [fever, red_streak]
    against: [hydrophobia]
  ask: [mammal_bite_exposure, spreading_redness, finger_tendon_loss]
  workup: {advanced: [limb_xray, wound_culture]}
  picture:
    zh: 被狗或猫咬伤、抓伤手或小腿，局部有齿痕、刺孔或不规则撕裂伤口，疼痛出血，周围红肿，一两天后可化脓。
    en: A dog or cat bites or scratches the hand, leg or face, leaving punctures or a ragged tear that bleeds and hurts. The surrounding skin swells and may turn red and discharge within a day or two.
snake_bite:
  name: {zh: 毒蛇咬伤, en: Venomous snake bite}
  zh: [蛇咬(伤|), 被~蛇~咬]
  en: [snake bite, snakebite, bitten by~(snake|viper|cobra|rattlesnake)]
  parents: [wound]
  icd10: T63.0
  specialties: [emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [20, 70], male: 1.5}
  course: [hours, days]
  findings:
    usual: [fang_marks, limb_swelling, limb_pain, wound]
    often: [bruising, bleeding, severe_pain, outdoor_exposure, spreading_redness, numbness, coagulopathy, foot_swelling,
      raised_ck]
    sometimes: [blister, skin_necrosis, ptosis, diplopia, blurred_vision, dyspnoea, dysphagia, nausea, vomiting,
      dizziness, low_fibrinogen, thrombocytopenia, gross_haematuria, hand_swelling, lymph_node_enlargement,
      limb_weakness, hypotension, farm_work, foot_pain, hand_pain, foot_injury, leg_swelling, leg_bruising, progressive,
      chest_tightness, palpitations, sweating, leukocytosis]
  ask: [fang_marks, ptosis, bleeding_tendency]
  workup: {first_line: [coagulation, cbc, renal_function, creatine_kinase, urinalysis, ecg]}
  picture:
    zh: 在田间草丛被咬，手足留有一对深牙痕，局部剧痛、肿胀迅速向近端蔓延，瘀斑血疱、渗血不止，或伤处麻木继而眼睑下垂、视物模糊、呼吸困难。
    en: Someone struck in long grass has paired fang marks with pain, bruising and swelling racing up the limb and blood that fails to clot, or a numb bite followed by drooping eyelids, double vision and weak breathing.
insect_bite:
  name: {zh: 虫咬皮炎及蜂蜇伤, en: Insect bite or sting}
  zh: [虫咬(性|)皮炎, 丘疹性荨麻疹, 蜂(蜇|蛰)伤, (蚊虫|昆虫)叮咬伤, 虫咬伤]
  en: [(insect|bug|flea|bedbug|spider) bite, (bee|wasp) sting, papular urticaria]
  icd10: T63.4
  specialties: [dermatology, emergency]
  urgency: self_care
  prior: {band: common, peak_age: [2, 60]}
  course: [hours, days]
  findings:
    usual: [insect_exposure, itch, rash, swelling]
    often: [papules, redness, pain, intense_itch, leg_rash, outdoor_exposure, mosquito_exposure]
    sometimes: [wheals, blister, arm_rash, excoriations, burning, local_inflammation, central_punctum, hand_swelling,
      erythematous_patches, warmth, sudden_onset, trunk_rash, face_swelling, sharp_pain, tenderness, foot_swelling]
    against: [fever, dyspnoea, hypotension]
  ask: [insect_exposure, dyspnoea, spreading_redness]
  picture:
    zh: 夏秋季户外活动或被蚊虫、蜂叮蜇后，暴露部位出现红色风团样丘疹或局部红肿，中央有叮咬点或小水疱，剧痒或灼痛，数日消退。
    en: After time outdoors, exposed skin bears itchy red bumps in clusters or lines, each with a central puncture, or a sting leaves one burning swollen patch. The person feels well and it settles in days.
  sources: [medquad-4-0000517-1]
crush_syndrome:
  name: {zh: 挤压综合征, en: Crush syndrome}
  en: [traumatic rhabdomyolysis]
  icd10: T79.5
  specialties: [orthopaedics, emergency, nephrology]
  urgency: emergency
  must_not_miss: true
  prior: {band: very_rare, peak_age: [15, 65], male: 2, requires: [crush_injury]}
  course: [hours, days]
  findings:
    always: [crush_injury, raised_ck]
    usual: [prolonged_compression, limb_swelling, limb_pain, very_high_ck, myoglobinuria, raised_creatinine]
    often: [oliguria, hyperkalaemia, dark_urine, metabolic_acidosis, tense_compartment, limb_numbness, tachycardia]
    sometimes: [hypotension, bruising, blister, leg_swelling, limb_weakness, nausea, thirst, confusion, hypocalcaemia,
      weak_foot_pulses, haemoglobinuria]
  ask: [prolonged_compression, oliguria, passive_stretch_pain]
  workup:
    first_line: [ecg, electrolytes, creatine_kinase, renal_function, urinalysis, blood_gas]
    advanced: [compartment_pressure]
    decisive: [creatine_kinase]
  picture:
    zh: 肢体被重物或废墟压埋数小时，解救后迅速肿胀发硬、麻木，尿呈茶色或酱油色且量少，肌酸激酶极高，血钾和肌酐升高，酸中毒。
    en: After hours pinned under rubble or a vehicle, the freed limb swells hard and goes numb. The urine is scanty and tea-coloured, with very high creatine kinase, potassium and creatinine.
electrical_injury:
  name: {zh: 电击伤, en: Electrical injury}
  zh: [电(烧|损)伤, 雷击伤]
  en: [electrocution, lightning injury]
  icd10: T75.4
  specialties: [emergency, orthopaedics]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [15, 55], male: 5, requires: [electrical_contact]}
  course: [sudden, hours]
  findings:
    always: [electrical_contact]
    often: [entry_exit_burns, pain, numbness, hand_wound, palpitations, raised_ck]
    sometimes: [loss_of_consciousness, dizziness, chest_tightness, headache, muscle_pain, limb_weakness, fall,
      confusion, skin_necrosis, limb_swelling, tachycardia, raised_troponin, blister, fatigue, syncope, burn_wound]
    rarely: [myoglobinuria, seizure, coma]
  ask: [electrical_contact, loss_of_consciousness, palpitations]
  workup: {first_line: [ecg, creatine_kinase, troponin, urinalysis, electrolytes], advanced: [holter]}
  picture:
    zh: 接触电源或高压线后被击倒，可短暂昏迷，心悸、肢体麻木，手部有焦黄炭化的入口，足部有出口，深部损伤重于表面，肌酸激酶升高。
    en: After touching a live wire a worker is thrown down or briefly knocked out, with palpitations, a tingling arm and small charred wounds on the hand and foot that hide deeper damage.
finger_amputation:
  name: {zh: 手指离断伤, en: Traumatic amputation of a finger}
  zh: [(指|指端|指尖)(离断|缺损)伤, 断指伤]
  en: [(finger|fingertip|thumb) amputation]
  icd10: S68.1
  specialties: [orthopaedics, emergency]
  urgency: emergency
  must_not_miss: true
  prior: {band: rare, peak_age: [18, 60], male: 4, requires: [injury]}
  course: [sudden, hours]
  findings:
    always: [injury, severed_digit]
    usual: [bleeding, finger_pain]
    often: [sharp_injury, crush_injury, exposed_bone, finger_fracture, finger_restriction, finger_numbness]
    sometimes: [severe_pain, dirty_wound, finger_tendon_loss, finger_deformity, limb_pallor, limb_coldness,
      finger_swelling, hand_injury, constant, dizziness]
  ask: [severed_digit, dirty_wound, finger_numbness]
  workup: {first_line: [limb_xray, cbc], advanced: [coagulation]}
  picture:
    zh: 手指被电锯、刀具或机器切割、绞压，指体完全离断或仅少许皮肤相连，出血，骨和肌腱断端外露，远端苍白冰凉、感觉丧失。
    en: A saw, blade or machine has cut off part of a finger or left it hanging by skin. The stump bleeds, bone and tendon show, and the end is white, cold and numb.
soft_tissue_foreign_body:
  name: {zh: 软组织异物残留, en: Retained foreign body in soft tissue}
  zh: [皮下异物残留]
  en: [retained (splinter|foreign body)]
  icd10: M79.5
  specialties: [orthopaedics, surgery]
  urgency: routine
  prior: {band: rare, peak_age: [6, 60], requires: [injury, retained_fragment]}
  course: [hours, days, weeks, months]
  findings:
    usual: [retained_fragment, puncture_wound, pain, tenderness]
    often: [swelling, redness]
    sometimes: [foot_pain, finger_pain, hand_pain, sharp_pain, walking_worse, skin_pus, skin_mass, sinus_tract,
      sharp_injury, poor_wound_healing, bleeding]
    against: [high_fever]
  ask: [retained_fragment, skin_pus, dirty_wound]
  workup: {first_line: [limb_xray, soft_tissue_ultrasound], advanced: [bone_ct], decisive: [soft_tissue_ultrasound]}
  picture:
    zh: 手足被木刺、玻璃或断针扎伤后，局部一按就刺痛，有异物感或硬结，伤口反复红肿流脓，超声或X线见皮下异物影。
    en: Since a splinter, thorn or piece of glass went into a hand or foot, one spot stabs when pressed and feels as if something is still inside. The wound keeps flaring or weeping.
wrist_sprain:
  name: {zh: 腕关节扭伤, en: Wrist sprain}
  zh: [腕(部|)扭伤, 三角纤维软骨(复合体|)损伤]
  en: [sprained (right |left |)wrist, TFCC (tear|injury)]
  icd10: S63.5
  specialties: [orthopaedics]
  urgency: self_care
  prior: {band: uncommon, peak_age: [12, 50], requires: [injury, sports_injury]}
  course: [hours, days, weeks]
  findings:
    always: [wrist_pain]
    usual: [injury, movement_worse, wrist_tenderness]
    often: [wrist_swelling, wrist_injury, twisting_injury, fall_on_outstretched_hand, wrist_restriction]
    sometimes: [sports_injury, weak_grip, bruising, joint_clicking, mild_severity, rest_better,
      forearm_rotation_limited]
    against: [wrist_deformity, snuffbox_tenderness, fracture, bony_crepitus, prolonged_morning_stiffness]
  ask: [snuffbox_tenderness, wrist_deformity, hand_numbness]
  workup: {first_line: [limb_xray], advanced: [joint_mri]}
  picture:
    zh: 手腕扭转或撑地后疼痛，轻度肿胀，用力和旋转时加重，压痛较弥散，腕部外形正常，仍能活动，X线骨质完整。
    en: After the wrist is bent back or twisted it is sore and a little puffy, hurting on gripping and turning. It keeps its shape, still moves, and the films are clear.
  sources: [medquad-4-0000847-1]
coccyx_injury:
  name: {zh: 尾骨损伤, en: Coccyx injury}
  zh: [(尾骨|骶尾骨|尾椎)(骨折|脱位|挫伤)]
  en: [coccydynia, (coccyx|coccygeal|tailbone) fracture]
  icd10: S32.2
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [18, 65], male: 0.4, requires: [injury, postpartum]}
  course: [hours, days, weeks, months]
  findings:
    always: [coccyx_pain]
    usual: [sitting_worse, injury, tenderness]
    often: [fall, buttock_injury, position_change_worse]
    sometimes: [defaecation_worse, bruising, fracture, low_back_pain, sharp_pain, swelling, lying_better]
    against: [fever, leg_weakness, perineum_numbness, skin_pus]
  ask: [coccyx_pain, perineum_numbness, skin_pus]
  workup: {advanced: [spine_xray, digital_rectal_examination]}
  picture:
    zh: 滑倒臀部坐地后尾骨处疼痛，坐硬凳、由坐位起立和排便时加重，只能侧身坐，尾骨尖压痛明显，双下肢活动正常。
    en: After landing hard on the bottom, the tailbone hurts on sitting, on rising from a chair and when opening the bowels. Its tip is very tender and the legs are normal.
stress_fracture:
  name: {zh: 应力性骨折, en: Stress fracture}
  zh: [疲劳(性|)骨折]
  en: [fatigue fracture]
  icd10: M84.3
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: rare, peak_age: [15, 35]}
  course: [days, weeks, months]
  findings:
    always: [pain]
    usual: [overuse, exertion_worse, rest_better, tenderness, bone_marrow_oedema]
    often: [lower_leg_pain, foot_pain, walking_worse, gradual_onset, progressive, bone_tenderness]
    sometimes: [swelling, limp, periosteal_reaction, strenuous_exercise, lower_leg_tenderness, foot_swelling,
      axial_percussion_pain, hip_pain, night_pain, fracture]
    against: [fever, deformity]
  risks: {athlete: 5, osteoporosis: 2}
  ask: [overuse, bone_tenderness, night_pain]
  workup: {first_line: [limb_xray], advanced: [joint_mri, vitamin_d], decisive: [joint_mri]}
  picture:
    zh: 新兵或跑步者骤增训练量数周后，胫骨或前足一点疼痛，运动时出现、休息缓解，渐至走路也痛，局限性骨压痛，MRI见骨髓水肿。
    en: A runner or recruit who has sharply increased training develops pain at one spot on the shin or forefoot, first late in a run and then on walking, with pinpoint bony tenderness.
biceps_tendon_rupture:
  name: {zh: 肱二头肌腱断裂, en: Biceps tendon rupture}
  zh: [肱二头肌(长头|长头腱|远端|)断裂]
  en: [(ruptured|torn) biceps, biceps (rupture|tear)]
  icd10: S46.2
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: rare, peak_age: [42, 72], male: 6}
  course: [sudden, hours, days]
  findings:
    usual: [popeye_deformity, sudden_onset, arm_pain]
    often: [pop_at_injury, heavy_lifting, bruising, arm_weakness, upper_arm_pain, upper_arm_swelling]
    sometimes: [shoulder_pain, elbow_pain, arm_mass, injury, tenderness, palpable_gap, forearm_rotation_limited,
      sharp_pain]
    against: [fracture, fever]
  risks: {steroid_use: 2, smoking: 2}
  ask: [popeye_deformity, pop_at_injury, arm_weakness]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [joint_mri], decisive: [soft_tissue_ultrasound]}
  picture:
    zh: 中老年男性提重物时肩前或肘前突然一响并锐痛，随后上臂瘀青，屈肘时肌腹缩成一团隆起，屈肘和旋后力量减弱。
    en: While lifting, a middle-aged man feels a sudden pop at the front of the shoulder or elbow. The arm bruises, the muscle bunches into a ball and turning the palm up is weak.
complex_regional_pain_syndrome:
  name: {zh: 复杂性区域疼痛综合征, en: Complex regional pain syndrome}
  zh: [反射性交感神经营养不良, 创伤(后|性)骨萎缩]
  en: [reflex sympathetic dystrophy, sudeck, CRPS]
  icd10: M89.0
  specialties: [orthopaedics, neurology]
  urgency: routine
  prior: {band: rare, peak_age: [35, 68], male: 0.3}
  course: [weeks, months]
  findings:
    always: [limb_pain]
    usual: [burning, skin_allodynia, swelling, constant]
    often: [limb_colour_sweat_change, pain_out_of_proportion, injury, restriction, stiffness, hand_pain, severe_pain]
    sometimes: [foot_pain, tight_cast, warmth, limb_coldness, redness, sweating, low_bone_density, limb_weakness,
      numbness, insomnia, hand_swelling, progressive, tremor]
    against: [fever, raised_crp, venous_thrombus]
  risks: {old_limb_injury: 8, recent_surgery: 3}
  ask: [skin_allodynia, limb_colour_sweat_change, old_limb_injury]
  workup: {first_line: [limb_xray, crp], advanced: [bone_scan, venous_ultrasound]}
  picture:
    zh: 腕或踝骨折、手术数周后，患肢远端持续烧灼样剧痛，轻触即痛，肿胀僵硬，皮肤发亮、时红时紫、多汗，X线见斑片状骨质疏松。
    en: Weeks after a wrist or ankle injury should have settled, the hand or foot burns constantly and hurts to the lightest touch. It is swollen, stiff, shiny and sweaty and changes colour and temperature.
  sources: [medquad-2-0001456-2]
