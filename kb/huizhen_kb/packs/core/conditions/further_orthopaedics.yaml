acetabular_fracture:
  name: {zh: 髋臼骨折, en: Fracture of the hip socket}
  icd10: S32.4
  specialties: [orthopaedics]
  urgency: emergency
  prior: {band: rare, peak_age: [22, 70], male: 2.5, requires: [injury]}
  course: [hours, days]
  findings:
    usual: [hip_pain, hip_restriction, cannot_bear_weight, acetabular_fracture_line]
    often: [traffic_accident, hip_tenderness, axial_percussion_pain, hip_injury, hip_swelling]
    sometimes: [fall_from_height, dashboard_injury, joint_dislocated, limb_shortening, pelvic_compression_sign,
      buttock_pain, groin_pain, foot_drop, bruising, displaced_fracture]
  ask: [cannot_bear_weight, traffic_accident, axial_percussion_pain]
  workup: {first_line: [limb_xray, cbc], advanced: [bone_ct], decisive: [bone_ct]}
  picture:
    zh: 车祸或高处坠落后髋部深处剧痛，不能站立，髋关节活动受限，可伴股骨头脱位和坐骨神经麻痹，CT示臼壁或臼柱断裂。
    en: After a crash or high fall there is deep hip pain and inability to stand. CT shows a break through a wall or column of the socket, sometimes with a dislocated head.
subtrochanteric_fracture:
  name: {zh: 股骨转子下骨折, en: Subtrochanteric femoral fracture}
  zh: [股骨粗隆下骨折]
  icd10: S72.2
  specialties: [orthopaedics]
  urgency: emergency
  prior: {band: rare, peak_age: [50, 92], requires: [injury]}
  course: [hours, days]
  findings:
    usual: [thigh_pain, cannot_bear_weight, hip_restriction, thigh_fracture]
    often: [hip_pain, thigh_swelling, limb_shortening, fall, thigh_deformity, thigh_tenderness]
    sometimes: [leg_external_rotation, bony_crepitus, axial_percussion_pain, bruising, anaemia, traffic_accident,
      displaced_fracture, angulation]
  risks: {osteoporosis: 3}
  ask: [cannot_bear_weight, limb_shortening, bony_crepitus]
  workup: {first_line: [limb_xray, cbc], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 跌倒或车祸后大腿上段肿痛畸形，患肢短缩、不能负重，X线示小转子以下五厘米内骨质断裂，近端屈曲外展。
    en: After a fall the upper thigh is swollen, deformed and shortened. The film shows a break just below the lesser trochanter.
periprosthetic_fracture:
  name: {zh: 假体周围骨折, en: Periprosthetic fracture}
  icd10: M96.6
  specialties: [orthopaedics]
  urgency: emergency
  prior: {band: rare, peak_age: [65, 92], requires: [joint_prosthesis]}
  course: [hours, days]
  findings:
    usual: [fracture, cannot_bear_weight, fall, leg_pain]
    often: [thigh_pain, hip_pain, thigh_swelling, hip_restriction, thigh_fracture]
    sometimes: [knee_pain, limb_shortening, leg_deformity, bony_crepitus, prosthetic_lucency, bruising,
      thigh_tenderness]
    against: [fever]
  risks: {osteoporosis: 3}
  ask: [cannot_bear_weight, fall, limb_shortening]
  workup: {first_line: [limb_xray, crp], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 髋或膝关节置换术后的老人跌倒后术侧大腿疼痛肿胀、不能站立，X线示假体柄旁或其远端骨质断裂。
    en: An older person with a hip or knee replacement falls and is unable to stand on that leg. The bone is broken around the stem.
scapular_fracture:
  name: {zh: 肩胛骨骨折, en: Scapular fracture}
  zh: [肩胛(盂|颈)骨折]
  en: [(scapula|glenoid) fracture]
  icd10: S42.1
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: rare, peak_age: [25, 65], male: 3, requires: [injury]}
  course: [hours, days]
  findings:
    usual: [shoulder_pain, shoulder_restriction, shoulder_fracture]
    often: [upper_back_pain, shoulder_tenderness, shoulder_swelling, traffic_accident, upper_back_tenderness,
      direct_blow]
    sometimes: [rib_fracture, chest_pain, bruising, bony_crepitus, fall_from_height, supports_arm, breathing_worse,
      dyspnoea]
    against: [square_shoulder]
  ask: [shoulder_restriction, upper_back_pain, chest_pain]
  workup: {first_line: [limb_xray, chest_xray], advanced: [bone_ct], decisive: [bone_ct]}
  picture:
    zh: 背部受重物撞击或车祸后肩后方肿痛，肩胛区压痛，上臂外展受限，深呼吸时加重，常合并肋骨骨折。
    en: A heavy blow to the upper back leaves the shoulder blade swollen and tender, with pain on lifting the arm and often broken ribs.
humeral_condyle_fracture:
  name: {zh: 肱骨髁骨折, en: Humeral condyle fracture}
  zh: [肱骨(外髁|内髁|髁间|内上髁)骨折]
  en: [intercondylar humerus fracture]
  icd10: S42.4
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: rare, peak_age: [4, 40], requires: [injury]}
  course: [hours, days]
  findings:
    usual: [elbow_pain, elbow_swelling, elbow_restriction, elbow_fracture, elbow_tenderness]
    often: [fall, elbow_injury, elbow_triangle_disrupted, bony_crepitus]
    sometimes: [elbow_deformity, fall_on_outstretched_hand, bruising, fat_pad_sign, ulnar_numbness, displaced_fracture]
    against: [elastic_fixation]
  ask: [elbow_swelling, elbow_triangle_disrupted, ulnar_numbness]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 跌倒后肘部肿痛、屈伸受限，肘外侧或内侧压痛并可触及活动骨块，肘后三角关系改变，X线示骨折线进入关节面。
    en: After a fall the elbow is swollen and held still, tender over one condyle, and the film shows a fragment that includes the joint surface.
  sources: [nhc-cp2019-193-dx]
talus_fracture:
  name: {zh: 距骨骨折, en: Talus fracture}
  zh: [距骨(颈|体)骨折]
  en: [talar (neck|body|) fracture]
  icd10: S92.1
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: rare, peak_age: [18, 55], male: 3, requires: [injury]}
  course: [hours, days]
  findings:
    usual: [ankle_pain, ankle_swelling, cannot_bear_weight, foot_fracture, ankle_restriction]
    often: [fall_from_height, ankle_tenderness, foot_pain, foot_swelling]
    sometimes: [traffic_accident, ankle_deformity, ankle_bruising, joint_dislocated, displaced_fracture,
      twisting_injury]
  ask: [cannot_bear_weight, fall_from_height, ankle_deformity]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [bone_ct]}
  picture:
    zh: 高处坠落或刹车时足强力背伸，踝前下方肿痛明显，不能负重，踝和距下关节活动受限，CT示距骨颈断裂。
    en: Forced upward bending of the foot in a fall or crash causes marked swelling and pain in front of the ankle, and CT shows a broken talar neck.
toe_phalanx_fracture:
  name: {zh: 足趾趾骨骨折, en: Fracture of a toe phalanx}
  zh: [趾骨骨折]
  icd10: S92.5
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: uncommon, peak_age: [12, 70], requires: [injury]}
  course: [hours, days]
  findings:
    usual: [toe_pain, toe_swelling, toe_tenderness, toe_fracture]
    often: [toe_injury, bruising, walking_worse, direct_blow, crush_injury]
    sometimes: [toe_deformity, blood_under_nail, limp, foot_pain, restriction, bony_crepitus, foot_wound]
    against: [fever]
  ask: [toe_swelling, bruising, toe_deformity]
  workup: {first_line: [limb_xray], decisive: [limb_xray]}
  picture:
    zh: 足趾被重物砸伤或踢到硬物后肿痛青紫，穿鞋行走加重，局部压痛和纵向挤压痛，可有甲下积血。
    en: A toe that was stubbed or had something dropped on it is swollen, bruised and painful in a shoe, and may point sideways.
lisfranc_injury:
  name: {zh: 跖跗关节损伤, en: Lisfranc injury}
  zh: [跖跗关节(骨折|)脱位]
  en: [tarsometatarsal (injury|dislocation)]
  icd10: S93.3
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: rare, peak_age: [18, 55], male: 2, requires: [injury]}
  course: [hours, days]
  findings:
    usual: [foot_pain, foot_swelling, cannot_bear_weight, foot_tenderness]
    often: [plantar_bruise, foot_injury, twisting_injury]
    sometimes: [crush_injury, foot_fracture, foot_deformity, joint_dislocated, sports_injury, fall_from_height]
  ask: [cannot_bear_weight, plantar_bruise, twisting_injury]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [bone_ct]}
  picture:
    zh: 足跖屈位扭伤或碾压后中足明显肿痛，不能踮脚负重，足底中部瘀斑，负重位X线示第一、二跖骨基底间隙增宽。
    en: After twisting a pointed foot the midfoot is very swollen, with bruising on the sole and a gap between the first two metatarsal bases.
pcl_injury:
  name: {zh: 后交叉韧带损伤, en: Posterior cruciate ligament injury}
  zh: [后(交叉|十字)韧带(断裂|撕裂)]
  icd10: S83.5
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: rare, peak_age: [18, 50], male: 2.5, requires: [injury]}
  course: [days, weeks, months]
  findings:
    usual: [knee_pain, posterior_drawer_sign, knee_injury]
    often: [knee_swelling, knee_giving_way, posterior_sag, knee_restriction, knee_effusion]
    sometimes: [dashboard_injury, fall_on_knee, sports_injury, traffic_accident, stair_pain, limp, bone_marrow_oedema,
      knee_tenderness]
    against: [anterior_drawer_sign]
  ask: [posterior_drawer_sign, knee_giving_way, posterior_sag]
  workup: {first_line: [limb_xray], advanced: [joint_mri], decisive: [joint_mri]}
  picture:
    zh: 屈膝时小腿上端受向后撞击，膝后方疼痛肿胀，下楼时不稳，屈膝位胫骨后沉，后抽屉试验阳性。
    en: A blow to the front of the bent knee leaves pain behind it and unsteadiness going downstairs. The tibia sags and slides backward.
knee_extensor_rupture:
  name: {zh: 髌腱或股四头肌腱断裂, en: Patellar or quadriceps tendon rupture}
  zh: [(髌腱|髌韧带|股四头肌腱)断裂]
  en: [(patellar|quadriceps) tendon (rupture|tear)]
  icd10: S76.1
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: rare, peak_age: [28, 72], male: 5}
  course: [sudden, hours, days]
  findings:
    usual: [knee_pain, cannot_extend_knee, knee_swelling, sudden_onset]
    often: [palpable_gap, pop_at_injury, cannot_bear_weight, knee_tenderness, knee_injury]
    sometimes: [high_riding_patella, sports_injury, fall, knee_giving_way, bruising, knee_effusion]
    against: [patella_fracture]
  risks: {dialysis: 6, steroid_use: 3}
  ask: [cannot_extend_knee, palpable_gap, pop_at_injury]
  workup: {first_line: [limb_xray, soft_tissue_ultrasound], advanced: [joint_mri], decisive: [soft_tissue_ultrasound]}
  picture:
    zh: 跳跃落地或踩空时膝前一声响后剧痛，不能主动伸膝抬腿，髌骨上方或下方触及凹陷，髌骨位置异常。
    en: Landing from a jump or stumbling, something pops at the front of the knee. A straight leg raise is impossible and a gap is felt above or below the kneecap.
perilunate_dislocation:
  name: {zh: 月骨及月骨周围脱位, en: Lunate or perilunate dislocation}
  zh: [月骨(周围|)脱位]
  en: [(lunate|perilunate) dislocation]
  icd10: S63.0
  specialties: [orthopaedics]
  urgency: emergency
  prior: {band: very_rare, peak_age: [18, 50], male: 4, requires: [injury]}
  course: [hours, days]
  findings:
    usual: [wrist_pain, wrist_swelling, wrist_restriction, joint_dislocated]
    often: [fall_on_outstretched_hand, median_numbness, wrist_tenderness, wrist_injury]
    sometimes: [wrist_deformity, fall_from_height, traffic_accident, wrist_fracture, finger_restriction]
  ask: [fall_on_outstretched_hand, median_numbness, wrist_deformity]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 高能量跌倒手掌撑地后腕部肿痛，掌侧隆起，手指半屈，桡侧三指麻木，侧位片示月骨倾倒如翻倒的茶杯。
    en: A hard fall on the hand causes a swollen stiff wrist with tingling of the thumb and two fingers. On the lateral film the lunate is tipped like a spilled cup.
atlantoaxial_subluxation:
  name: {zh: 寰枢关节半脱位, en: Atlantoaxial subluxation}
  zh: [寰枢(椎|关节)(脱位|旋转固定)]
  en: [atlantoaxial (dislocation|instability)]
  icd10: S13.1
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: rare, peak_age: [3, 14]}
  course: [hours, days, weeks]
  findings:
    usual: [neck_pain, neck_restriction, head_tilt_infant]
    often: [neck_tenderness, occiput_pain, recent_respiratory_infection]
    sometimes: [neck_injury, minor_trauma, dizziness, headache, limb_numbness, hyperreflexia, joint_dislocated,
      paraspinal_spasm]
    against: [sternomastoid_mass]
  risks: {rheumatoid_arthritis: 6, down_syndrome: 10}
  ask: [neck_restriction, head_tilt_infant, limb_numbness]
  workup: {first_line: [spine_xray, neurological_examination], advanced: [bone_ct], decisive: [bone_ct]}
  picture:
    zh: 儿童咽部感染或轻微外伤后突然头颈歪斜、疼痛，转头明显受限，张口位片示齿状突与两侧块间距不等。
    en: After a throat infection or minor knock a child holds the head tilted and turned and resists movement. The peg sits off centre on imaging.
sciatic_nerve_injury:
  name: {zh: 坐骨神经损伤, en: Sciatic nerve injury}
  en: [sciatic (nerve palsy|neuropathy)]
  icd10: S74.0
  specialties: [orthopaedics]
  urgency: urgent
  prior: {band: very_rare, peak_age: [18, 70], requires: [injury, recent_surgery]}
  course: [days, weeks, months]
  findings:
    usual: [leg_weakness, leg_numbness, foot_drop]
    often: [foot_numbness, ankle_jerk_reduced, denervation_emg, leg_pain, slow_nerve_conduction]
    sometimes: [buttock_injury, buttock_pain, leg_wasting, hip_injury, burning, limp, electric_pain]
    against: [hyperreflexia]
  risks: {hip_dislocation: 10, joint_prosthesis: 3}
  ask: [leg_numbness, foot_drop, ankle_jerk_reduced]
  workup: {first_line: [neurological_examination, emg], advanced: [joint_mri], decisive: [emg]}
  picture:
    zh: 髋后脱位、臀部刀伤或肌内注射后屈膝无力，踝和足趾活动丧失、足下垂，小腿后外侧和足部麻木，跟腱反射消失。
    en: After a hip dislocation, operation or buttock injection the foot is flail and numb, knee flexion is weak and the ankle jerk is lost.
subungual_haematoma:
  name: {zh: 甲下血肿, en: Subungual haematoma}
  zh: [甲床损伤]
  en: [nail bed injury]
  icd10: S60.1
  specialties: [orthopaedics, surgery]
  urgency: self_care
  prior: {band: uncommon, peak_age: [5, 65], requires: [injury]}
  course: [hours, days]
  findings:
    usual: [blood_under_nail, pain]
    often: [finger_pain, throbbing_pain, crush_injury, finger_injury, finger_swelling]
    sometimes: [toe_pain, toe_injury, direct_blow, finger_tenderness, bruising, finger_fracture]
    against: [fever]
  ask: [blood_under_nail, throbbing_pain, crush_injury]
  workup: {first_line: [limb_xray]}
  picture:
    zh: 指端被门夹或锤子砸伤后搏动性胀痛，指甲下迅速出现紫黑色积血，按压指甲疼痛加剧。
    en: A fingertip shut in a door or hit with a hammer throbs intensely, and a dark purple patch spreads under the nail.
calcific_tendinitis:
  name: {zh: 肩袖钙化性肌腱炎, en: Calcific tendinitis of the shoulder}
  zh: [钙化性(冈上|)肌腱炎]
  en: [calcific (tendinitis|tendonitis)]
  icd10: M75.3
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: rare, peak_age: [35, 62], male: 0.5}
  course: [days, weeks, months]
  findings:
    usual: [shoulder_pain, cuff_calcification, shoulder_restriction]
    often: [severe_pain, night_worse, shoulder_tenderness, painful_arc, movement_worse]
    sometimes: [sudden_onset, arm_radiation, shoulder_swelling, insomnia, episodic]
    against: [injury, fever]
  risks: {diabetes: 2}
  ask: [shoulder_restriction, night_worse, painful_arc]
  workup: {first_line: [limb_xray, soft_tissue_ultrasound], decisive: [limb_xray]}
  picture:
    zh: 中年人无外伤突发一侧肩部剧痛，夜间痛醒，不敢抬臂，大结节处压痛，X线见肱骨头上方团块状致密影。
    en: A middle-aged adult wakes with excruciating shoulder pain and guards the arm. A cloud of calcium lies above the greater tuberosity.
biceps_tendinitis:
  name: {zh: 肱二头肌长头腱炎, en: Biceps tendinitis}
  zh: [肱二头肌(长头|)(肌腱炎|腱鞘炎)]
  en: [(bicipital|biceps) (tendinopathy|tendonitis)]
  icd10: M75.2
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 65]}
  course: [weeks, months]
  findings:
    usual: [shoulder_pain, bicipital_tenderness]
    often: [movement_worse, overuse, gradual_onset, shoulder_tenderness]
    sometimes: [night_worse, upper_arm_pain, shoulder_restriction, joint_clicking, dull_pain, rest_better]
    against: [shoulder_global_restriction, popeye_deformity]
  risks: {manual_work: 2, athlete: 2}
  ask: [bicipital_tenderness, overuse, popeye_deformity]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [joint_mri], decisive: [soft_tissue_ultrasound]}
  picture:
    zh: 反复提举或过顶运动者肩前方酸痛，向上臂前侧放射，结节间沟压痛，抗阻屈肘旋后时加重。
    en: Someone who lifts or throws has an ache at the front of the shoulder running down the biceps, tender in the groove and worse on resisted flexion.
joint_loose_body:
  name: {zh: 关节游离体, en: Loose body in a joint}
  zh: [关节鼠, 滑膜软骨瘤病, 剥脱性骨软骨炎]
  en: [synovial chondromatosis, osteochondritis dissecans]
  icd10: M24.0
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: rare, peak_age: [18, 68]}
  course: [weeks, months, years]
  findings:
    usual: [intra_articular_fragment, joint_pain]
    often: [knee_locking, knee_pain, episodic, joint_clicking, joint_restriction]
    sometimes: [knee_swelling, knee_effusion, elbow_pain, knee_giving_way, osteophytes, joint_crepitus, mass]
    against: [fever]
  risks: {osteoarthritis: 3, old_limb_injury: 2}
  ask: [knee_locking, joint_clicking, mass]
  workup: {first_line: [limb_xray], advanced: [joint_mri, bone_ct], decisive: [limb_xray]}
  picture:
    zh: 膝或肘活动中突然卡住并剧痛，晃动后自行解锁，卡的位置不固定，有时摸到会滑走的硬块，X线见关节腔内圆形骨化影。
    en: A knee or elbow suddenly jams in varying positions and frees with a wiggle, and a small hard lump may be felt slipping away.
tenosynovial_giant_cell_tumour:
  name: {zh: 色素沉着绒毛结节性滑膜炎, en: Pigmented villonodular synovitis}
  zh: [腱鞘巨细胞瘤]
  en: [PVNS, tenosynovial giant cell tumour]
  icd10: M12.2
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: very_rare, peak_age: [20, 50]}
  course: [months, years]
  findings:
    usual: [joint_swelling, synovial_thickening]
    often: [knee_swelling, knee_pain, knee_effusion, haemarthrosis, gradual_onset, monoarthritis]
    sometimes: [knee_restriction, hand_mass, knee_mass, knee_locking, joint_erosions, progressive, painless]
    against: [fever, polyarthritis]
  ask: [joint_swelling, haemarthrosis, polyarthritis]
  workup: {first_line: [limb_xray, joint_aspiration], advanced: [joint_mri, biopsy], decisive: [biopsy]}
  picture:
    zh: 青壮年单侧膝关节反复肿胀而疼痛较轻，穿刺抽出暗红或咖啡色液体，磁共振见滑膜结节状增生及含铁血黄素低信号。
    en: A young adult has one knee that swells repeatedly with little pain and yields brown or bloody fluid. MRI shows dark nodular synovium.
post_traumatic_arthritis:
  name: {zh: 创伤性关节炎, en: Post-traumatic arthritis}
  zh: [创伤(性|后)骨关节炎]
  icd10: M19.1
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [30, 70], requires: [old_limb_injury]}
  course: [months, years]
  findings:
    usual: [joint_pain, old_limb_injury, joint_space_narrowing]
    often: [joint_restriction, walking_worse, osteophytes, ankle_pain, joint_swelling, rest_better, progressive]
    sometimes: [knee_pain, elbow_pain, joint_stiffness, joint_crepitus, joint_deformity, limp, subchondral_sclerosis]
    against: [fever, polyarthritis]
  ask: [old_limb_injury, joint_restriction, fever]
  workup: {first_line: [limb_xray], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 关节内骨折或脱位数年后该关节逐渐疼痛僵硬，负重活动后加重，X线示关节面不平、间隙变窄和骨赘。
    en: Years after a fracture into a joint, that one joint aches with use and stiffens, with an uneven narrowed surface on the film.
myositis_ossificans:
  name: {zh: 骨化性肌炎, en: Myositis ossificans}
  zh: [异位骨化]
  en: [heterotopic ossification]
  icd10: M61.0
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: very_rare, peak_age: [10, 45], male: 2, requires: [injury, old_limb_injury]}
  course: [weeks, months]
  findings:
    usual: [muscle_ossification, restriction, pain]
    often: [mass, elbow_restriction, thigh_pain, swelling, direct_blow, tenderness]
    sometimes: [thigh_mass, elbow_pain, warmth, sports_injury, raised_alp, stiffness]
    against: [weight_loss, night_pain]
  ask: [restriction, mass, night_pain]
  workup: {first_line: [limb_xray, soft_tissue_ultrasound], advanced: [bone_ct], decisive: [limb_xray]}
  picture:
    zh: 肘部骨折脱位经强力按摩或大腿挫伤数周后，局部出现硬块，关节活动反而越来越差，X线见软组织内云雾状致密影。
    en: Weeks after a deep thigh bruise or elbow injury a hard lump forms and movement worsens. The film shows a shell of bone within muscle.
flat_foot:
  name: {zh: 平足症, en: Flat foot}
  zh: [扁平足]
  en: [pes planus, flat feet]
  icd10: M21.4
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [6, 60]}
  course: [months, years]
  findings:
    usual: [fallen_arch]
    often: [foot_pain, walking_worse, standing_worse, symmetrical, rest_better]
    sometimes: [ankle_pain, since_childhood, dull_pain, calf_pain, foot_swelling, limp, heel_pain]
    against: [fever, injury]
  risks: {obesity: 2}
  ask: [fallen_arch, walking_worse, injury]
  workup: {first_line: [limb_xray], decisive: [limb_xray]}
  picture:
    zh: 久站久走后足底内侧酸痛，站立时内侧纵弓贴地、足跟外翻，鞋底内侧磨损明显。
    en: The inner foot aches after standing or walking. The arch touches the floor, the heel tilts outward and shoes wear on the inside.
polydactyly:
  name: {zh: 多指（趾）畸形, en: Polydactyly}
  zh: [多(指|趾)(畸形|症), 复拇畸形]
  icd10: Q69.9
  specialties: [orthopaedics, paediatrics]
  urgency: routine
  prior: {band: uncommon, peak_age: [0, 6]}
  course: [months, years]
  findings:
    usual: [extra_digit, since_childhood]
    often: [hand_deformity, painless, finger_deformity]
    sometimes: [toe_deformity, fused_digits, hand_mass, finger_restriction, foot_deformity, newborn]
    against: [injury]
  ask: [extra_digit, since_childhood]
  workup: {first_line: [limb_xray], decisive: [limb_xray]}
  picture:
    zh: 出生即发现拇指桡侧或小指、小趾外侧多出一个指趾，可有指甲和骨关节，随生长增大。
    en: A baby is born with an additional digit beside the thumb or little finger or toe, with or without bone.
syndactyly:
  name: {zh: 并指（趾）畸形, en: Syndactyly}
  zh: [并(指|趾)(畸形|症)]
  icd10: Q70.9
  specialties: [orthopaedics, paediatrics]
  urgency: routine
  prior: {band: rare, peak_age: [0, 6]}
  course: [months, years]
  findings:
    usual: [fused_digits, since_childhood]
    often: [hand_deformity, painless, finger_restriction]
    sometimes: [toe_deformity, finger_deformity, extra_digit, symmetrical, foot_deformity, newborn]
    against: [injury]
  ask: [fused_digits, since_childhood]
  workup: {first_line: [limb_xray], decisive: [limb_xray]}
  picture:
    zh: 出生即见相邻手指或足趾皮肤相连，多在中指与环指之间，分指受限，重者骨性融合。
    en: From birth two neighbouring fingers or toes are joined by skin and sometimes bone.
enchondroma:
  name: {zh: 内生软骨瘤, en: Enchondroma}
  icd10: D16.1
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: rare, peak_age: [15, 45]}
  course: [weeks, months, years]
  findings:
    usual: [central_bone_lucency]
    often: [chondroid_calcification, finger_swelling, painless, found_on_screening]
    sometimes: [pathological_fracture, finger_pain, hand_mass, hand_swelling, minor_trauma, dull_pain]
    against: [periosteal_reaction, night_pain, fever]
  ask: [finger_swelling, pathological_fracture, night_pain]
  workup: {first_line: [limb_xray], advanced: [bone_ct, biopsy], decisive: [limb_xray]}
  picture:
    zh: 青年人手指近节无痛性增粗或轻伤后骨折，X线见指骨髓腔内膨胀性透亮区，皮质变薄，内有斑点状钙化。
    en: A young adult has a painless thickened finger or breaks it easily. The phalanx holds an expansile lucency with stippled calcium.
chondrosarcoma:
  name: {zh: 软骨肉瘤, en: Chondrosarcoma}
  icd10: C41.9
  specialties: [orthopaedics, oncology]
  urgency: urgent
  prior: {band: very_rare, peak_age: [35, 72]}
  course: [months, years]
  findings:
    usual: [bone_destruction, pain, progressive]
    often: [chondroid_calcification, bone_mass, bone_pain, dull_pain, night_pain, hip_pain]
    sometimes: [thigh_pain, shoulder_pain, deep_soft_tissue_mass, pathological_fracture, joint_restriction, weight_loss,
      limp]
    against: [fever]
  risks: {osteochondroma: 8}
  ask: [bone_mass, night_pain, weight_loss]
  workup: {first_line: [limb_xray], advanced: [bone_ct, joint_mri, biopsy], decisive: [biopsy]}
  picture:
    zh: 中老年人骨盆、股骨或肱骨近端缓慢加重的钝痛和逐渐增大的硬块，影像见溶骨破坏伴环形、絮状钙化。
    en: An older adult has a slowly enlarging, aching hard mass of the pelvis or upper femur, with bone destruction and ring-like calcification.
glomus_tumour:
  name: {zh: 甲下血管球瘤, en: Glomus tumour}
  zh: [血管球瘤]
  icd10: D18.0
  specialties: [orthopaedics, dermatology]
  urgency: routine
  prior: {band: very_rare, peak_age: [22, 55], male: 0.3}
  course: [months, years]
  findings:
    usual: [finger_pain, subungual_point_pain]
    often: [cold_exposure_worse, episodic, severe_pain, finger_tenderness]
    sometimes: [sharp_pain, electric_pain, hand_mass, arm_radiation, toe_pain, night_worse]
    against: [skin_pus, fever]
  ask: [subungual_point_pain, cold_exposure_worse, skin_pus]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [joint_mri, biopsy], decisive: [biopsy]}
  picture:
    zh: 中青年女性指甲下阵发性针刺样剧痛多年，轻碰或遇冷即发作，甲下见蓝紫色小点，大头针按压有固定痛点。
    en: A woman has years of stabbing pain in one fingertip, set off by cold or the slightest knock, with a tiny blue spot under the nail.
peripheral_schwannoma:
  name: {zh: 周围神经鞘瘤, en: Peripheral nerve schwannoma}
  zh: [神经鞘瘤]
  en: [schwannoma, neurilemmoma]
  icd10: D36.1
  specialties: [orthopaedics, surgery]
  urgency: routine
  prior: {band: rare, peak_age: [25, 62]}
  course: [months, years]
  findings:
    usual: [mass, gradual_onset]
    often: [tinel_sign, electric_pain, numbness, arm_mass, leg_mass, tenderness]
    sometimes: [neck_mass, painless, radiation, limb_weakness, deep_soft_tissue_mass, progressive]
    against: [fever, redness]
  risks: {neurofibromatosis: 8}
  ask: [mass, tinel_sign, numbness]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [joint_mri, biopsy], decisive: [biopsy]}
  picture:
    zh: 四肢或颈侧沿神经走行缓慢长大的椭圆形肿块，可横向推动而纵向固定，按压或叩击时向远端放射麻痛。
    en: A slowly growing oval lump along a nerve moves sideways only, and tapping it sends tingling down the limb.
growing_pains:
  name: {zh: 生长痛, en: Growing pains}
  icd10: R29.8
  specialties: [paediatrics, orthopaedics]
  urgency: self_care
  prior: {band: uncommon, peak_age: [3, 11], ages: [2, 15]}
  course: [weeks, months, years]
  findings:
    usual: [leg_pain, night_worse, episodic]
    often: [symmetrical, self_limiting, calf_pain, well_between_episodes, evening_worse]
    sometimes: [knee_pain, thigh_pain, lower_leg_pain, dull_pain, strenuous_exercise, mild_severity]
    against: [limp, fever, joint_swelling, weight_loss, pallor, morning_stiffness, bone_tenderness]
  ask: [night_worse, symmetrical, limp, joint_swelling]
  workup: {first_line: [growth_assessment, cbc], advanced: [limb_xray]}
  picture:
    zh: 学龄前后儿童傍晚或夜间诉双侧小腿、膝周酸痛，揉一揉即缓解，次晨活动如常，白天跑跳正常。
    en: A healthy child wakes on some nights with aching in both shins or thighs, settles with rubbing and runs about normally next morning.
iliotibial_band_syndrome:
  name: {zh: 髂胫束综合征, en: Iliotibial band syndrome}
  zh: [髂胫束摩擦综合征]
  en: [IT band syndrome]
  icd10: M76.3
  specialties: [orthopaedics]
  urgency: self_care
  prior: {band: rare, peak_age: [18, 48]}
  course: [weeks, months]
  findings:
    usual: [knee_pain, overuse]
    often: [lateral_knee_pain, exertion_worse, rest_better, knee_tenderness, gradual_onset]
    sometimes: [stair_pain, burning, sharp_pain, thigh_pain, joint_clicking]
    against: [knee_locking, knee_effusion]
  risks: {athlete: 5}
  ask: [overuse, lateral_knee_pain, knee_locking]
  workup: {first_line: [soft_tissue_ultrasound], advanced: [joint_mri]}
  picture:
    zh: 长跑或骑行者跑到一定距离即出现膝外侧刺痛，下坡加重，停下缓解，股骨外上髁压痛。
    en: A runner or cyclist gets burning on the outer side of the knee at the same distance each time, worse downhill and eased by stopping.
trochanteric_pain_syndrome:
  name: {zh: 大转子疼痛综合征, en: Lateral hip pain syndrome}
  zh: [(股骨|)大转子滑囊炎]
  en: [gluteal tendinopathy]
  icd10: M70.6
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: uncommon, peak_age: [42, 72], male: 0.3}
  course: [weeks, months]
  findings:
    usual: [hip_pain, trochanter_tenderness]
    often: [lying_worse, night_worse, walking_worse, gradual_onset, stair_pain]
    sometimes: [thigh_radiation, buttock_pain, limp, trendelenburg_sign, dull_pain, overuse]
    against: [hip_rotation_limited, groin_pain, cannot_bear_weight, fall]
  risks: {obesity: 2}
  ask: [trochanter_tenderness, lying_worse, hip_rotation_limited]
  workup: {first_line: [soft_tissue_ultrasound, limb_xray], advanced: [joint_mri]}
  picture:
    zh: 中年女性髋外侧酸痛，患侧卧位时痛醒，上楼和久走加重，大转子处压痛而髋关节旋转正常。
    en: A middle-aged woman has pain over the outer hip that stops her lying on that side and hurts on stairs, with point tenderness and free rotation.
chronic_ankle_instability:
  name: {zh: 慢性踝关节不稳, en: Chronic ankle instability}
  zh: [踝关节不稳]
  icd10: M25.3
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: rare, peak_age: [16, 45]}
  course: [months, years]
  findings:
    usual: [repeated_sprains, ankle_pain]
    often: [ankle_ligament_tenderness, ankle_swelling, episodic, anterior_drawer_sign, old_limb_injury]
    sometimes: [walking_worse, ankle_inversion, sports_injury, joint_clicking, ankle_discomfort]
    against: [fever]
  risks: {ankle_sprain: 6, athlete: 2}
  ask: [repeated_sprains, ankle_ligament_tenderness, anterior_drawer_sign]
  workup: {first_line: [limb_xray, soft_tissue_ultrasound], advanced: [joint_mri], decisive: [joint_mri]}
  picture:
    zh: 踝扭伤后半年以上仍反复崴脚，走不平路时发软、不敢跑跳，外踝前下方酸痛，距骨前移松弛。
    en: Long after a sprain the ankle keeps turning over on uneven ground and feels loose, with aching on its outer side.
kienbock_disease:
  name: {zh: 月骨缺血性坏死, en: Kienbock disease}
  zh: [月骨(无菌性|)坏死]
  en: [avascular necrosis of lunate]
  icd10: M93.1
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: very_rare, peak_age: [20, 45], male: 2}
  course: [months, years]
  findings:
    usual: [wrist_pain, lunate_collapse]
    often: [wrist_restriction, weak_grip, wrist_tenderness, gradual_onset, movement_worse]
    sometimes: [wrist_swelling, overuse, progressive, median_numbness, bone_marrow_oedema]
    against: [fever, polyarthritis]
  risks: {manual_work: 3}
  ask: [wrist_restriction, weak_grip, polyarthritis]
  workup: {first_line: [limb_xray], advanced: [joint_mri], decisive: [joint_mri]}
  picture:
    zh: 使用振动工具的青壮年腕背正中慢性胀痛，背伸受限、握力下降，叩击第三掌骨头时疼痛，X线示月骨致密变扁。
    en: A young manual worker has months of central wrist pain, stiffness and a weak grip, with a dense flattened lunate.
thoracic_spinal_stenosis:
  name: {zh: 胸椎管狭窄症, en: Thoracic spinal stenosis}
  zh: [胸椎黄韧带骨化症]
  en: [thoracic myelopathy]
  icd10: M48.0
  specialties: [orthopaedics, neurosurgery]
  urgency: routine
  prior: {band: rare, peak_age: [48, 75]}
  course: [months, years]
  findings:
    usual: [leg_numbness, leg_weakness, spinal_canal_narrowing, progressive]
    often: [unsteady_gait, hyperreflexia, girdle_sensation, flavum_ossification, cord_compression_imaging,
      pathological_reflex]
    sometimes: [sensory_level, upper_back_pain, sphincter_disturbance, increased_tone, clonus, neurogenic_claudication,
      back_pain]
    against: [clumsy_hands, hand_numbness]
  ask: [leg_weakness, hyperreflexia, girdle_sensation]
  workup: {first_line: [neurological_examination, spine_xray], advanced: [spine_mri, bone_ct], decisive: [spine_mri]}
  picture:
    zh: 中老年人双下肢麻木无力、僵硬逐渐加重，走路如踩棉花，胸腹束带感，膝踝反射亢进，而双上肢正常。
    en: An older adult's legs slowly become numb, stiff and unsteady, with a tight band around the trunk and brisk leg reflexes, while the arms are normal.
  sources: [nhc-cp2019-196-dx]
genu_varum:
  name: {zh: 膝内翻畸形, en: Genu varum deformity}
  en: [Blount disease]
  icd10: M21.1
  specialties: [orthopaedics]
  urgency: routine
  prior: {band: rare, peak_age: [2, 40]}
  course: [months, years]
  findings:
    usual: [knee_varus_valgus]
    often: [symmetrical, since_childhood, knee_deformity, painless]
    sometimes: [knee_pain, limp, walking_worse, progressive, short_stature, leg_deformity]
    against: [fever, joint_space_narrowing]
  risks: {rickets: 6}
  ask: [knee_varus_valgus, knee_pain, short_stature]
  workup: {first_line: [limb_xray, calcium_phosphate, vitamin_d], decisive: [limb_xray]}
  picture:
    zh: 双踝并拢站立时两膝分开，下肢向外弯曲，步态摇摆，可有膝内侧酸痛，关节活动正常，全长片示力线内移。
    en: Standing with ankles together the knees stay apart. The joints move freely and long films show the weight line passing inside the knee.
  sources: [nhc-cp2019-197-dx]
psoas_abscess:
  name: {zh: 腰大肌脓肿, en: Abscess of the psoas muscle}
  zh: [髂(窝|腰肌)脓肿]
  en: [iliopsoas abscess]
  icd10: M60.0
  specialties: [surgery, orthopaedics, infection]
  urgency: urgent
  prior: {band: very_rare, peak_age: [25, 75]}
  course: [days, weeks]
  findings:
    usual: [fever, psoas_collection, raised_crp]
    often: [low_back_pain, flank_pain, psoas_sign, hip_pain, limp, leukocytosis, hip_restriction]
    sometimes: [groin_mass, lower_abdomen_pain, thigh_radiation, weight_loss, rigors, thomas_sign, anorexia, malaise,
      positive_blood_culture]
  risks: {diabetes: 3, crohn_disease: 6, injecting_drug_use: 5}
  ask: [fever, psoas_sign, limp]
  workup:
    first_line: [cbc, crp, blood_culture, abdominal_ultrasound]
    advanced: [abdominal_contrast_ct]
    decisive: [abdominal_contrast_ct]
  picture:
    zh: 发热伴一侧腰部或下腹深处疼痛，患侧髋关节保持屈曲、伸直时剧痛，跛行，CT见腰大肌增粗并有液化区。
    en: Fever with deep flank or back pain and a limp. The hip is held flexed and hurts on extension, and CT shows a collection in the muscle.
osteogenesis_imperfecta:
  name: {zh: 成骨不全, en: Osteogenesis imperfecta}
  zh: [脆骨病]
  en: [brittle bone disease]
  icd10: Q78.0
  specialties: [orthopaedics, paediatrics]
  urgency: routine
  prior: {band: very_rare, peak_age: [0, 16]}
  course: [days, months, years]
  findings:
    usual: [repeated_fractures, blue_sclerae]
    often: [minor_trauma, fracture, low_bone_density, short_stature, since_childhood]
    sometimes: [leg_deformity, hearing_loss, spinal_curvature, bone_pain, easy_bruising, pathological_fracture]
  ask: [repeated_fractures, blue_sclerae, hearing_loss]
  workup:
    first_line: [limb_xray, bone_density, calcium_phosphate]
    advanced: [genetic_testing]
    decisive: [genetic_testing]
  picture:
    zh: 自幼轻微碰撞即多次骨折，四肢弯曲、身材矮小，巩膜呈蓝色，牙齿发育不良，可有听力下降和家族史。
    en: A child has had many fractures from trivial knocks, with blue whites of the eyes, bowed limbs, discoloured teeth and often an affected parent.
